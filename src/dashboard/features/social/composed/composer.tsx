import { type ReactNode, useState } from 'react';
import { navigate } from 'wouter/use-browser-location';
import type { PostingAccount, SocialPost } from '../../../../api/contract/social-posts.ts';
import { ApiError, describeError } from '../../../../api/errors.ts';
import { MAX_CAPTION_LENGTH, NETWORKS } from '../../../../api/networks.ts';
import { socialPostPath } from '../../../../api/social-posts.ts';
import { useCompany } from '../../../data/company.ts';
import { usePowers } from '../../../data/powers.ts';
import { api, useUser } from '../../../data/session.ts';
import { useAddress } from '../../../data/use-address.ts';
import { typedInstant } from '../../../shared/time/typed-instant.ts';
import { CLOCK_TIME_BOUNDS, clockTimeOf, inZone } from '../../../shared/time/zoned-time.ts';
import { Button, ButtonLink } from '../../../ui/buttons/button.tsx';
import { Notice } from '../../../ui/feedback/notice.tsx';
import { warn } from '../../../ui/feedback/toast.tsx';
import { Select, TextArea, TextField } from '../../../ui/fields/field.tsx';
import { Page, Row, Stack } from '../../../ui/layout/layout.tsx';
import { ask } from '../../../ui/overlays/ask.tsx';
import { useAction } from '../use-action.ts';
import { AccountPicker, choiceOf } from './account-picker.tsx';
import styles from './composed.module.css';
import { Decision } from './decision.tsx';
import { NetworkText } from './network-text.tsx';
import { PictureList } from './picture-list.tsx';
import { Previews } from './previews.tsx';
import { contentOf, useDraft, type Values } from './use-draft.ts';
import { usePreviews } from './use-previews.ts';

const DAY = 86_400_000;

interface ComposerProps {
  accounts: PostingAccount[];
  isApprovalRequired: boolean;
  /** The post that is edited. */
  stored?: SocialPost;
  /** The post whose content it starts with: the stored one, or one that is copied. */
  model?: SocialPost;
}

function firstValues({ accounts, stored, model }: ComposerProps, params: URLSearchParams, zone: string): Values {
  const offered = accounts.map((account) => choiceOf(account, accounts));
  const suggested = offered.filter(({ network }) => offered.length === 1 || network === params.get('network'));
  const stillThere = offered.filter((choice) =>
    model?.accounts.some(({ network, account_id }) => network === choice.network && account_id === choice.account_id),
  );
  return {
    text: model?.text ?? '',
    texts: model?.texts ?? {},
    pictures: model?.pictures ?? [],
    accounts: stored?.accounts ?? (model ? stillThere : suggested),
    time: stored?.scheduled_at ? clockTimeOf(inZone(stored.scheduled_at, zone)) : params.get('time'),
  };
}

export function Composer(props: ComposerProps): ReactNode {
  const { accounts, isApprovalRequired, stored, model } = props;
  const { company_id, company_name, time_zone: zone } = useCompany();
  const { mayPublish } = usePowers();
  const { params } = useAddress();
  const item_id = model?.item?.id ?? params.get('item') ?? undefined;
  const origin = stored?.id ?? `new:${model?.id ?? item_id ?? params.get('time') ?? ''}`;
  const key = `post:${useUser().id}:${company_id}:${origin}`;
  const first = firstValues(props, params, zone);
  const { draft, wasRestored, change, discard, forget } = useDraft(key, { ...first, version: stored?.version });
  const keepsTime = stored !== undefined && !draft.isTimeChosen;
  const { time } = keepsTime ? first : draft;
  const chooseTime = (chosen: string | null): void => change({ time: chosen, isTimeChosen: true });
  const [isUploading, setUploading] = useState(false);
  const action = useAction();
  const content = contentOf(draft);
  // The stored post knows its accounts that have gone; a preview takes only those that are connected.
  const present = content.accounts.filter((each) =>
    accounts.some(({ network, account_id }) => network === each.network && account_id === each.account_id),
  );
  const { previews, problem } = usePreviews({ ...content, accounts: present, company_name, item_id });

  const isScheduled = stored?.status === 'scheduled';
  const isEdited = !stored || JSON.stringify(content) !== JSON.stringify(contentOf(stored));
  const isStale = stored !== undefined && stored.version !== draft.version && isEdited && !action.busy;
  const asksClient = isApprovalRequired && (isEdited || stored?.approval === 'needed');
  const tomorrow = (): string => `${inZone(new Date(Date.now() + DAY).toISOString(), zone).slice(0, 10)}T09:00`;

  /** Each step can be repeated, so pressing again after a lost reply makes no second post. */
  async function save(schedules: boolean): Promise<void> {
    const scheduled_at = time === null ? null : typedInstant(time, zone);
    // Keeps the request's key, even if nothing was typed.
    change({});
    const post = stored ?? (await create(scheduled_at));
    if (!post) return;
    const ofPost = { social_post_id: post.id };
    const moved = keepsTime || (post.status === 'scheduled' && !scheduled_at) ? {} : { scheduled_at };
    const body = { ...content, ...moved, version: stored && isEdited ? draft.version : post.version };
    const saved = await api('PATCH social_posts/{social_post_id}', { params: ofPost, body });
    const { version } = saved;
    change({ version });
    let path = socialPostPath(post.id);
    if (schedules) {
      const asked = { version, scheduled_at: (keepsTime && saved.scheduled_at) || scheduled_at };
      await api('POST social_posts/{social_post_id}/schedule', { params: ofPost, body: asked }).catch(
        (error: unknown) => {
          if (stored || !(error instanceof ApiError && [409, 422].includes(error.status))) throw error;
          // It is a post now. Left here as well, its key would make the next new post overwrite it.
          warn(`It is saved as a draft. ${describeError(error)}`);
          path += '/edit';
        },
      );
    }
    forget();
    navigate(path, { replace: true });
  }

  /** Finds the post of an earlier try, which may be on its way by now. Nothing if the writer would leave that alone. */
  async function create(scheduled_at: string | null): Promise<SocialPost | undefined> {
    const body = { ...content, scheduled_at, company_name, item_id };
    const post = await api('POST social_posts/', { body, requestKey: draft.requestKey });
    if (post.status !== 'scheduled' || post.text === content.text) return post;
    const text = `An earlier try did schedule “${post.title}”. To keep it and write another, reload and discard this one.`;
    return (await ask({ title: 'Replace that post?', text, action: 'Replace it' })) ? post : undefined;
  }

  const tooLongFor = previews
    .filter(({ network, length, limit }) => length > limit && !draft.texts[network])
    .map(({ network }) => NETWORKS[network].shortLabel);
  const busy = action.busy || isUploading;
  const itemTitle = model?.item?.title ?? previews[0]?.card?.title;
  return (
    <Page
      title={stored ? 'Edit post' : item_id ? 'Post again' : 'New post'}
      description={itemTitle && `It links to “${itemTitle}”, and shows that item’s picture.`}
    >
      <Notice
        tone="warning"
        actions={mayPublish && <ButtonLink href="/admin/settings/connections">Open Connections</ButtonLink>}
      >
        {accounts.length === 0 && 'No social account is connected yet. You can write a draft in the meantime.'}
      </Notice>
      <Notice actions={<Button onClick={discard}>Discard it</Button>}>
        {wasRestored && !isStale && 'This is what you left unsaved here.'}
      </Notice>
      {stored && <Decision post={stored} />}
      <div className={styles.composer}>
        <Stack>
          {(accounts.length > 0 || draft.accounts.length > 0) && (
            <AccountPicker
              accounts={accounts}
              chosen={draft.accounts}
              onChange={(chosen) => change({ accounts: chosen })}
            />
          )}
          <TextArea
            label="Text"
            dir="auto"
            error={
              tooLongFor.length > 0
                ? `Too long for ${tooLongFor.join(', ')}. Shorten it, or change it for that network.`
                : undefined
            }
            maxLength={MAX_CAPTION_LENGTH}
            value={draft.text}
            onChange={({ target }) => change({ text: target.value })}
          />
          {!item_id && (
            <PictureList
              pictures={draft.pictures}
              upload={(image_file) =>
                api('POST social_posts/pictures', { params: { company_name }, form: { image_file } })
              }
              onChange={(changed) => change(({ pictures }) => ({ pictures: changed(pictures) }))}
              busy={isUploading}
              onBusy={setUploading}
            />
          )}
          <div className={styles.when}>
            <Select
              label="When"
              options={[
                { value: 'now', label: asksClient ? 'As soon as it is approved' : 'Now' },
                { value: 'later', label: 'At a set time' },
              ]}
              value={time === null ? 'now' : 'later'}
              onChange={({ target }) => chooseTime(target.value === 'now' ? null : tomorrow())}
            />
            {time !== null && (
              <TextField
                label="Date and time"
                type="datetime-local"
                {...CLOCK_TIME_BOUNDS}
                hint={`In ${zone.replaceAll('_', ' ')} time.`}
                value={time}
                onChange={({ target }) => chooseTime(target.value)}
              />
            )}
          </div>
        </Stack>
        <Stack>
          <Notice tone="danger">{problem}</Notice>
          {present.length === 0 ? (
            <p className={styles.noPreview}>Choose an account to see how the post will look there.</p>
          ) : (
            <Previews
              post={{ ...draft, previews }}
              footer={(preview) => (
                <NetworkText preview={preview} values={draft} onChange={(texts) => change({ texts })} />
              )}
            />
          )}
        </Stack>
      </div>
      <div className={styles.footer}>
        <Notice
          tone="warning"
          actions={
            <>
              <Button onClick={discard}>Show theirs</Button>
              <Button onClick={() => change({ version: stored?.version })}>Keep mine</Button>
            </>
          }
        >
          {isStale && 'Someone has changed this post since you opened it.'}
        </Notice>
        <Notice>
          {isEdited &&
            isApprovalRequired &&
            stored?.approval === 'approved' &&
            'Once you save, the client must approve again.'}
        </Notice>
        <Notice tone="danger">{!isStale && action.problem}</Notice>
        <Row end>
          {(!stored || stored.status === 'draft') && (
            <Button
              variant={mayPublish ? 'secondary' : 'primary'}
              busy={busy}
              onClick={() => action.run(() => save(false))}
            >
              Save draft
            </Button>
          )}
          {mayPublish && (
            <Button variant="primary" busy={busy} onClick={() => action.run(() => save(true))}>
              {asksClient ? 'Send for approval' : time === null ? 'Post now' : isScheduled ? 'Save' : 'Schedule'}
            </Button>
          )}
        </Row>
      </div>
    </Page>
  );
}
