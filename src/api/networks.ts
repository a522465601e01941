/** The networks that items are posted to. The key is the one in routes, as in `post-to-twitter`. */
export const NETWORKS = {
  facebook: { label: 'Facebook', limitSetting: 'facebook_limit', stopSetting: 'stop_facebook' },
  linkedin: { label: 'LinkedIn', limitSetting: 'linkedin_limit', stopSetting: 'stop_linkedin' },
  twitter: { label: 'X', limitSetting: 'x_limit', stopSetting: 'stop_twitter' },
  gbp: { label: 'Google Business Profile', limitSetting: 'gbp_limit', stopSetting: 'stop_gbp' },
} as const;

export type Network = keyof typeof NETWORKS;

export const networks = Object.keys(NETWORKS) as [Network, ...Network[]];

/** The dashboard page that a network sends the browser back to. */
export const callbackPath = (network: Network): string => `/connect/${network}/callback`;

export const MAX_CAPTION_LENGTH = 5000;
