import { facebook, facebookError, holder } from './facebook.ts';
import { nextId, now, startFake } from './fake.ts';
import { jpegAt } from './pictures.ts';

const DAY = 86_400_000;
const PAGE = 'page-of-';

export const instagramError = (subcode: number, code = 9004) =>
  facebookError(code, 'Refused', { error_subcode: subcode });
const noSuchObject = () => instagramError(33, 100);

/**
 * Lives on Facebook's host, and shares its consent and tokens. Accounts are `{id, name, withoutToken?}`, each linked to
 * a Page of its own. Options: `quota` (posts a day), `deniesContainers` (how many reads give a false "does not exist").
 */
export const instagram = await startFake(
  'POST /v26.0/:account/media_publish',
  (fake) => {
    const containers = new Map();

    function accountOf(request, permission: string): string {
      const { page, scope } = holder(request);
      const isGranted = scope.split(',').includes(permission) && permission !== facebook.options.declined;
      if (!isGranted) throw facebookError(10, '(#10) Application does not have permission for this action');
      const account = page.slice(PAGE.length);
      if ((request.params.account ?? account) !== account) throw noSuchObject();
      return account;
    }

    const postsOf = (posts, account) => posts.filter((post) => post.account === account);
    const usage = (account) => postsOf(fake.posts, account).filter(({ at }) => at > now() - DAY).length;
    const quota = () => fake.options.quota ?? 100;
    const stateOf = ({ state, at }) => (state !== 'PUBLISHED' && at < now() - DAY ? 'EXPIRED' : state);
    const permalinkOf = (id) => `${fake.url}/p/${id}/`;

    async function pictureFor({ image_url, alt_text: alt = '' }) {
      const jpeg = image_url && (await jpegAt(image_url));
      if (!jpeg) throw instagramError(2207052);
      if (jpeg.size > 8_000_000) throw instagramError(2207004, 36000);
      const ratio = jpeg.width / jpeg.height;
      if (ratio < 0.8 || ratio > 1.91) throw instagramError(2207009, 36003);
      if (alt.length > 1000) throw facebookError(100, 'Invalid parameter');
      return { ...jpeg, alt };
    }

    function picturesOfChildren({ children = '' }) {
      const parts = children.split(',').map((id) => containers.get(id));
      const areReady = parts.every((part) => part?.isChild && stateOf(part) === 'FINISHED');
      if (!areReady || parts.length < 2 || parts.length > 10) throw facebookError(100, 'Invalid children');
      return parts.flatMap(({ pictures }) => pictures);
    }

    return {
      'GET /v26.0/:account/content_publishing_limit': (request) => {
        const quota_usage = usage(accountOf(request, 'instagram_content_publish'));
        return { body: { data: [{ quota_usage, config: { quota_total: quota(), quota_duration: DAY / 1000 } }] } };
      },

      'POST /v26.0/:account/media': async (request) => {
        const account = accountOf(request, 'instagram_content_publish');
        const { form } = request;
        const { caption: text = '' } = form;
        const isChild = form.is_carousel_item === 'true';
        if (isChild && text) throw facebookError(100, 'A carousel’s items take no caption');
        if (text.length > 2200 || text.match(/(^|\s)#\S/g)?.length > 30) throw instagramError(2207010, 36004);
        const pictures = form.media_type === 'CAROUSEL' ? picturesOfChildren(form) : [await pictureFor(form)];
        const id = nextId();
        containers.set(id, { account, text, pictures, isChild, state: 'IN_PROGRESS', at: now() });
        return { body: { id } };
      },

      'POST /v26.0/:account/media_publish': (request) => {
        const account = accountOf(request, 'instagram_content_publish');
        const container = containers.get(request.form.creation_id);
        if (container?.account !== account || container.isChild) throw instagramError(2207008, 24);
        if (stateOf(container) === 'EXPIRED') throw instagramError(2207020, -2);
        if (container.state !== 'FINISHED') throw instagramError(2207027, 9007);
        if (usage(account) >= quota()) throw instagramError(2207042, 9);
        container.state = 'PUBLISHED';
        const id = nextId();
        fake.store({ id, account, text: container.text, pictures: container.pictures });
        return { body: { id } };
      },

      'GET /v26.0/:account/media': (request) => {
        const data = postsOf(fake.listed(), accountOf(request, 'instagram_basic')).map(({ id, text, at }) => ({
          id,
          caption: text || undefined,
          timestamp: new Date(at).toISOString().replace(/\.\d+Z/, '+0000'),
          permalink: permalinkOf(id),
        }));
        return { body: { data } };
      },

      'GET /v26.0/:id': (request) => {
        const { id } = request.params;
        if (id === accountOf(request, 'instagram_basic')) return { body: { id } };
        if (fake.posts.some((post) => post.id === id)) return { body: { id, permalink: permalinkOf(id) } };
        const container = containers.get(id);
        if (!container || fake.options.deniesContainers-- > 0) throw noSuchObject();
        const status_code = stateOf(container);
        if (status_code === 'IN_PROGRESS') container.state = 'FINISHED';
        return { body: { id, status_code } };
      },

      'DELETE /v26.0/:id': (request) => {
        accountOf(request, 'instagram_manage_contents');
        if (!fake.remove(request.params.id)) throw noSuchObject();
        return { body: { success: true } };
      },
    };
  },
  { guestOf: facebook, isMine: ({ bearer }) => facebook.valid(bearer)?.page?.startsWith(PAGE) },
);

facebook.linkedPages = () =>
  instagram.accounts.map(({ id, name, ...rest }) => ({
    ...rest,
    id: PAGE + id,
    name,
    instagram_business_account: { id, username: name.replaceAll(' ', '') },
  }));
