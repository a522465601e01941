import { Ellipsis, MailCheck, MailX, Tag, Trash } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Subscriber } from '../../../../api/contract/subscribers.ts';
import { msg } from '../../../../api/messages.ts';
import { useCompany } from '../../../data/company.ts';
import { ignoreGone } from '../../../data/gone.ts';
import { t } from '../../../data/language.ts';
import { api } from '../../../data/session.ts';
import { reload } from '../../../data/use-api.ts';
import { TagList } from '../../../shared/tags/tag-list.tsx';
import { IconButton } from '../../../ui/buttons/button.tsx';
import { Badge, type Tone } from '../../../ui/display/badge.tsx';
import { DataRow } from '../../../ui/display/data-list.tsx';
import { notify, notifyError } from '../../../ui/feedback/toast.tsx';
import { Checkbox } from '../../../ui/fields/toggle.tsx';
import { formatDay } from '../../../ui/format.ts';
import { ask } from '../../../ui/overlays/ask.tsx';
import { Menu } from '../../../ui/overlays/menu.tsx';
import styles from './subscribers.module.css';

export const STATUSES: Record<Subscriber['status'], { label: string; tone: Tone }> = {
  subscribed: { label: msg('Subscribed'), tone: 'success' },
  pending: { label: msg('Not confirmed'), tone: 'warning' },
  unsubscribed: { label: msg('Unsubscribed'), tone: 'neutral' },
  bounced: { label: msg('Bounced'), tone: 'danger' },
};

interface RowProps {
  subscriber: Subscriber;
  isSelected: boolean;
  onSelect: (isSelected: boolean) => void;
  onTag: () => void;
}

/** Done to someone else, which other languages word differently from a reader's own “Unsubscribe”. */
const verbOf = (ending: 'unsubscribe' | 'remove'): string =>
  t('{ending, select, unsubscribe {Unsubscribe} other {Remove}}', { ending });

export function SubscriberRow({ subscriber, isSelected, onSelect, onTag }: RowProps): ReactNode {
  const { id, email, name, status, since, tags } = subscriber;
  const { time_zone } = useCompany();
  const params = { subscriber_id: id };
  // After a failure too, since the row may be out of date.
  const thenReload = (call: Promise<unknown>): Promise<void> => call.catch(notifyError).then(() => reload());
  const confirmed =
    (title: string, action: string, text: string, run: () => Promise<unknown>) => async (): Promise<void> => {
      if (await ask({ title, text, action })) await thenReload(run());
    };
  const restore = {
    label: t('Restore'),
    icon: MailCheck,
    onSelect: () =>
      thenReload(
        api('POST newsletter/subscribers/{subscriber_id}/restore', { params }).then(() =>
          notify(t('{email} gets the next newsletter', { email })),
        ),
      ),
  };
  const endings = [
    {
      label: verbOf('unsubscribe'),
      icon: MailX,
      onSelect: confirmed(
        t('Unsubscribe {email}?', { email }),
        verbOf('unsubscribe'),
        t('For someone who asked to stop. Only they can subscribe again; no import will.'),
        () => api('POST newsletter/subscribers/{subscriber_id}/unsubscribe', { params }),
      ),
    },
    {
      label: verbOf('remove'),
      icon: Trash,
      danger: true,
      onSelect: confirmed(
        t('Remove {email}?', { email }),
        verbOf('remove'),
        t('For an address that was added by mistake. It can be added again later.'),
        () => api('DELETE newsletter/subscribers/{subscriber_id}', { params }).catch(ignoreGone),
      ),
    },
  ];

  const tagging = { label: t('Edit tags'), icon: Tag, onSelect: onTag };
  const changes = { subscribed: endings, pending: endings, bounced: [restore], unsubscribed: [] }[status];

  return (
    <DataRow
      lead={
        <Checkbox
          label={t('Select {name}', { name: email })}
          hideLabel
          checked={isSelected}
          onChange={({ target }) => onSelect(target.checked)}
        />
      }
      title={email}
      detail={
        <div className={styles.about}>
          {[name, since && formatDay(since, time_zone)].filter(Boolean).join(' · ')}
          <TagList tags={tags} />
        </div>
      }
    >
      <Badge tone={STATUSES[status].tone}>{t(STATUSES[status].label)}</Badge>
      <Menu
        label={email}
        items={[tagging, ...changes]}
        trigger={(props) => <IconButton icon={Ellipsis} label={t('Actions for {name}', { name: email })} {...props} />}
      />
    </DataRow>
  );
}
