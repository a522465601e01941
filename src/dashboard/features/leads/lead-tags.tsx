import { Check, Pencil } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Lead } from '../../../api/contract/insights.ts';
import { useCompany } from '../../data/company.ts';
import { t } from '../../data/language.ts';
import { api } from '../../data/session.ts';
import { reload } from '../../data/use-api.ts';
import { TagDialog } from '../../shared/tags/tag-dialog.tsx';
import { Button } from '../../ui/buttons/button.tsx';
import { Badge } from '../../ui/display/badge.tsx';
import { notifyError } from '../../ui/feedback/toast.tsx';
import { Row } from '../../ui/layout/layout.tsx';
import styles from './leads.module.css';

export function LeadTags({ lead }: { lead: Lead }): ReactNode {
  const { id, email, tags, unconfirmed_tags: held } = lead;
  const { company_name } = useCompany();
  const [isEditing, setEditing] = useState(false);

  async function confirm(): Promise<void> {
    await api('POST tags/apply', { body: { company_name, contact_ids: [id], add: held } });
    await reload();
  }

  return (
    <div className={styles.tags}>
      <Row>
        {tags.map((tag) => (
          <Badge key={tag}>{tag}</Badge>
        ))}
        {held.map((tag) => (
          <Badge key={tag} tone="warning">
            {t('{tag} (not confirmed)', { tag })}
          </Badge>
        ))}
        <Button variant="ghost" icon={Pencil} onClick={() => setEditing(true)}>
          {tags.length + held.length > 0 ? t('Edit tags') : t('Add tags')}
        </Button>
        {held.length > 0 && (
          <Button variant="ghost" icon={Check} onClick={() => confirm().catch(notifyError)}>
            {t('Confirm tags')}
          </Button>
        )}
      </Row>
      {held.length > 0 && (
        <p className="muted">
          {t(
            'Anyone can type an address into a form. Its tags count for newsletters once the person proves the address, or you confirm them.',
          )}
        </p>
      )}
      {isEditing && <TagDialog people={[{ id, email, tags: [...tags, ...held] }]} onClose={() => setEditing(false)} />}
    </div>
  );
}
