import { msg } from './messages.ts';
import { recordOf } from './records.ts';

interface Descriptor {
  label: string;
  shortLabel: string;
  limitSetting: string;
  stopSetting: string;
  /** The OAuth version, which decides the names of the callback's query parameters. */
  oauth: 1 | 2;
  /** For choosing what to post to, where one sign-in offers several. */
  prompts: { choose: string; addAnother: string };
  /**
   * Where a post puts the item's link: a card, a button, the text, where it counts towards the length, or the page of
   * links that the profile points to.
   */
  link: 'card' | 'button' | 'text' | 'profile';
  /** How many a post takes. With `ratio`, all are cropped to the first one's width by height, kept within that range. */
  pictures: { min: number; max: number; ratio?: readonly [tallest: number, widest: number] };
  purpose: string;
  /** Strokes on a 24 × 24 grid, and the colour behind them. */
  mark: { path: string; color: string };
  /** The length and the instructions for a generated caption. */
  caption: { length: number; brief: string };
}

/** The networks that items are posted to. The key is the one in routes, as in `post-to-twitter`. */
export const NETWORKS = {
  facebook: {
    label: 'Facebook',
    shortLabel: 'Facebook',
    limitSetting: 'facebook_limit',
    stopSetting: 'stop_facebook',
    oauth: 2,
    prompts: { choose: msg('Choose a Facebook page'), addAnother: msg('Add another Facebook page') },
    link: 'card',
    pictures: { min: 0, max: 4 },
    purpose: msg('Posts to a Page that you manage.'),
    mark: { path: 'M17 3.5h-2a4 4 0 0 0-4 4V21M7 11h9', color: '#0866ff' },
    caption: { length: 1000, brief: 'A friendly post of two or three sentences, without a link' },
  },
  instagram: {
    label: 'Instagram',
    shortLabel: 'Instagram',
    limitSetting: 'instagram_limit',
    stopSetting: 'stop_instagram',
    oauth: 2,
    prompts: { choose: msg('Choose an Instagram account'), addAnother: msg('Add another Instagram account') },
    link: 'profile',
    pictures: { min: 1, max: 4, ratio: [0.8, 1.91] },
    purpose: msg('Posts to a professional account that is linked to a Facebook Page.'),
    mark: {
      path: 'M8 3h8a5 5 0 0 1 5 5v8a5 5 0 0 1-5 5H8a5 5 0 0 1-5-5V8a5 5 0 0 1 5-5m4 5.5a3.5 3.5 0 1 0 .01 0M17 7v.1',
      color: '#c13584',
    },
    caption: { length: 1000, brief: 'A warm caption of two sentences and up to five hashtags, without a link' },
  },
  linkedin: {
    label: 'LinkedIn',
    shortLabel: 'LinkedIn',
    limitSetting: 'linkedin_limit',
    stopSetting: 'stop_linkedin',
    oauth: 2,
    prompts: { choose: msg('Choose a LinkedIn page'), addAnother: msg('Add another LinkedIn page') },
    link: 'card',
    pictures: { min: 0, max: 4 },
    purpose: msg('Posts to an organisation’s page.'),
    mark: { path: 'M5 10v10M5 5v.2M11 20V10m0 4.5a4.25 4.25 0 0 1 8.5 0V20', color: '#0a66c2' },
    caption: { length: 1500, brief: 'A professional post of three or four sentences, without a link' },
  },
  twitter: {
    label: 'X',
    shortLabel: 'X',
    limitSetting: 'x_limit',
    stopSetting: 'stop_twitter',
    oauth: 1,
    prompts: { choose: msg('Choose an X account'), addAnother: msg('Add another X account') },
    link: 'text',
    pictures: { min: 0, max: 4 },
    purpose: msg('Posts as the account that you sign in with.'),
    mark: { path: 'M4 4h4l12 16h-4zm15 0-5.6 6.4m-2.8 3.2L5 20', color: '#161c1f' },
    caption: { length: 250, brief: 'A post for X, under 230 characters, without a link' },
  },
  gbp: {
    label: 'Google Business Profile',
    shortLabel: 'Google',
    limitSetting: 'gbp_limit',
    stopSetting: 'stop_gbp',
    oauth: 2,
    prompts: { choose: msg('Choose a location'), addAnother: msg('Add another location') },
    link: 'button',
    pictures: { min: 0, max: 1, ratio: [0.5, 2] },
    purpose: msg('Posts updates to a location on Search and Maps.'),
    mark: { path: 'M17.7 6.3A8 8 0 1 0 20 12h-7.5', color: '#188038' },
    caption: { length: 1400, brief: 'A Google Business Profile update, without hashtags or phone numbers' },
  },
} as const satisfies Record<string, Descriptor>;

type Descriptors = typeof NETWORKS;

export type Network = keyof Descriptors;
type NetworkOn<Version> = { [Key in Network]: Descriptors[Key]['oauth'] extends Version ? Key : never }[Network];

export const networks = Object.keys(NETWORKS) as [Network, ...Network[]];

export function usesOAuth<Version extends 1 | 2>(network: Network, version: Version): network is NetworkOn<Version> {
  return NETWORKS[network].oauth === version;
}

export function networksOnOAuth<Version extends 1 | 2>(version: Version): NetworkOn<Version>[] {
  return networks.filter((network) => usesOAuth(network, version));
}

/** One setting for each network, such as `x_limit`, all with the same value. */
export function settingOfEach<Kind extends 'limitSetting' | 'stopSetting', Value>(
  kind: Kind,
  value: Value,
): Record<Descriptors[Network][Kind], Value> {
  return recordOf(
    networks.map((network): Descriptors[Network][Kind] => NETWORKS[network][kind]),
    () => value,
  );
}

/** The width by height that a post's pictures are cropped to. Undefined where they stay whole. */
export function cropRatio(network: Network, first: { width: number; height: number }): number | undefined {
  const { ratio }: Descriptor['pictures'] = NETWORKS[network].pictures;
  return ratio && Math.min(Math.max(first.width / first.height, ratio[0]), ratio[1]);
}

/** The dashboard page that a network sends the browser back to. */
export const callbackPath = (network: Network): string => `/connect/${network}/callback`;

export const MAX_CAPTION_LENGTH = 5000;
