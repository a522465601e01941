import { Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Lead, WholeLead } from '../../../api/contract/insights.ts';
import { msg } from '../../../api/messages.ts';
import { SOURCES } from '../../../api/sources.ts';
import { useCompany } from '../../data/company.ts';
import { ignoreGone } from '../../data/gone.ts';
import { insist } from '../../data/insist.ts';
import { t } from '../../data/language.ts';
import { api } from '../../data/session.ts';
import { reload, useApi } from '../../data/use-api.ts';
import { Button } from '../../ui/buttons/button.tsx';
import { Badge } from '../../ui/display/badge.tsx';
import { Loaded } from '../../ui/feedback/loaded.tsx';
import { notify, notifyError } from '../../ui/feedback/toast.tsx';
import { formatMoment } from '../../ui/format.ts';
import { Facts, Row, Stack } from '../../ui/layout/layout.tsx';
import { ask } from '../../ui/overlays/ask.tsx';
import { Confirm } from '../../ui/overlays/confirm.tsx';
import { Dialog } from '../../ui/overlays/dialog.tsx';
import { LeadEnquiries } from './enquiries/lead-enquiries.tsx';
import { FollowUp } from './follow-up.tsx';
import { History } from './history.tsx';
import { LeadTags } from './lead-tags.tsx';
import styles from './leads.module.css';
import { mailtoOf } from './mailto.ts';
import { NoteForm } from './note-form.tsx';

const SUBSCRIPTIONS: Record<NonNullable<Lead['subscription']>, string> = {
  pending: msg('Asked for it, and has not confirmed'),
  subscribed: msg('Subscribed'),
  unsubscribed: msg('Unsubscribed'),
  bounced: msg('Stopped, because mail was refused'),
};

export function LeadDialog({ id, onClose }: { id: string; onClose: () => void }): ReactNode {
  const params = { lead_id: id };
  const query = useApi('GET leads/{lead_id}', { params }, { fresh: true });
  const { time_zone } = useCompany();
  const [isErasing, setErasing] = useState(false);
  const title = query.data ? query.data.name || query.data.email : t('Lead');

  async function show(changing: Promise<WholeLead>): Promise<void> {
    await query.mutate(await changing, { revalidate: false });
    reload('GET leads/');
    reload('GET enquiries/');
  }

  async function deleteNote(note_id: string): Promise<void> {
    if (!(await ask({ title: t('Delete this note?'), text: t('It cannot be brought back.'), action: t('Delete') })))
      return;
    await api('DELETE leads/{lead_id}/notes/{note_id}', { params: { ...params, note_id } }).catch(ignoreGone);
    await query.mutate();
  }

  async function erase(): Promise<void> {
    await api('DELETE leads/{lead_id}', { params }).catch(ignoreGone);
    onClose();
    notify(t('{name} was erased.', { name: title }));
    await Promise.all([reload('GET leads/'), reload('GET enquiries/')]);
  }

  return (
    <Dialog title={title} shape="wide" onClose={onClose}>
      <Loaded query={query}>
        {(lead) => (
          <Stack>
            <FollowUp
              lead={lead}
              onChange={(body) => show(insist(() => api('PATCH leads/{lead_id}', { params, body })))}
            />
            {lead.enquiries > 0 && <LeadEnquiries leadId={id} onDeleted={onClose} />}
            <LeadFacts lead={lead} timeZone={time_zone} />
            <h3>{t('History')}</h3>
            <NoteForm
              leadId={params.lead_id}
              onAdd={(text) => show(api('POST leads/{lead_id}/notes', { params, body: { text } }))}
            />
            <History lead={lead} timeZone={time_zone} onDeleteNote={(note) => deleteNote(note.id).catch(notifyError)} />
            <Row end>
              <Button icon={Trash2} onClick={() => setErasing(true)}>
                {t('Erase this person')}
              </Button>
            </Row>
          </Stack>
        )}
      </Loaded>
      {isErasing && (
        <Confirm
          title={t('Erase {name}?', { name: title })}
          action={t('Erase')}
          onConfirm={erase}
          onClose={() => setErasing(false)}
        >
          {t(
            'Their account, history, enquiries, notes, places at events, subscription and unsent mail are removed for good. Past results keep their numbers. They are not told.',
          )}
        </Confirm>
      )}
    </Dialog>
  );
}

function LeadFacts({ lead, timeZone }: { lead: Lead; timeZone: string }): ReactNode {
  const { email, is_verified, item, source, consent, subscription } = lead;
  return (
    <Facts
      facts={{
        [t('Email')]: (
          <span className={styles.address}>
            <a href={mailtoOf(email)}>{email}</a>
            {!is_verified && <Badge tone="warning">{t('Not confirmed')}</Badge>}
          </span>
        ),
        [t('Came from')]: item?.title ?? t('The stream'),
        [t('Source')]: t(SOURCES[source]),
        [t('Consent')]: consent ? (
          <>
            “{consent.text}”<p className="muted">{formatMoment(consent.at, timeZone)}</p>
          </>
        ) : (
          t('They have not registered, so they have agreed to nothing beyond the newsletter.')
        ),
        [t('Newsletter')]: subscription ? t(SUBSCRIPTIONS[subscription]) : t('Not subscribed'),
        [t('Tags')]: <LeadTags lead={lead} />,
      }}
    />
  );
}
