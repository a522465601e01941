import { Mail, Phone, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Enquiry } from '../../../../api/contract/enquiries.ts';
import { phoneAddress } from '../../../../api/phones.ts';
import { SOURCES } from '../../../../api/sources.ts';
import { useCompany } from '../../../data/company.ts';
import { ignoreGone } from '../../../data/gone.ts';
import { t } from '../../../data/language.ts';
import { api } from '../../../data/session.ts';
import { reload } from '../../../data/use-api.ts';
import { IconButton } from '../../../ui/buttons/button.tsx';
import { notify, notifyError } from '../../../ui/feedback/toast.tsx';
import { formatMoment } from '../../../ui/format.ts';
import { ask } from '../../../ui/overlays/ask.tsx';
import { Answers } from '../answers.tsx';
import { mailtoOf } from '../mailto.ts';
import { LeadStatusBadge } from '../status-badge.tsx';
import styles from './enquiries.module.css';

interface EnquiryCardProps {
  enquiry: Enquiry;
  /** Absent within the lead's own dialog. */
  onOpenLead?: () => void;
  onDeleted?: () => void;
}

export function EnquiryCard({ enquiry, onOpenLead, onDeleted }: EnquiryCardProps): ReactNode {
  const { id, name, email, phone, message, answers, form, item, source, sent_at, lead_status } = enquiry;
  const { time_zone } = useCompany();

  async function deleteAsSpam(): Promise<void> {
    const text = t('It leaves the results for good, and so does its sender if they have done nothing else.');
    if (!(await ask({ title: t('Delete this enquiry as spam?'), text, action: t('Delete') }))) return;
    await api('DELETE enquiries/{enquiry_id}', { params: { enquiry_id: id } }).catch(ignoreGone);
    onDeleted?.();
    notify(t('The enquiry was deleted.'));
    await Promise.all([reload('GET enquiries/'), reload('GET leads/'), reload('GET results/')]);
  }

  return (
    <li className={styles.card}>
      <div className={styles.head}>
        <strong dir="auto">
          {onOpenLead ? (
            <button type="button" onClick={onOpenLead}>
              {name}
            </button>
          ) : (
            name
          )}
        </strong>
        {onOpenLead && <LeadStatusBadge status={lead_status} value={null} currency="" />}
        <time className="muted" dateTime={sent_at}>
          {formatMoment(sent_at, time_zone)}
        </time>
      </div>
      {message && (
        <p className={styles.message} dir="auto">
          {message}
        </p>
      )}
      <Answers answers={answers} />
      <div className={styles.reach}>
        {phone && (
          <a href={phoneAddress(phone)}>
            <Phone aria-hidden size={16} /> {phone}
          </a>
        )}
        <a href={mailtoOf(email)}>
          <Mail aria-hidden size={16} /> {email}
        </a>
      </div>
      <div className={styles.foot}>
        <p className="muted">
          {[form.title, item && t('From “{title}”', { title: item.title }), t(SOURCES[source])]
            .filter(Boolean)
            .join(' · ')}
        </p>
        <IconButton icon={Trash2} label={t('Delete as spam')} onClick={() => deleteAsSpam().catch(notifyError)} />
      </div>
    </li>
  );
}
