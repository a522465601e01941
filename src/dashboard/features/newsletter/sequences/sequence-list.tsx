import { Plus, Workflow } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import { useCompany } from '../../../data/company.ts';
import { t } from '../../../data/language.ts';
import { useApi } from '../../../data/use-api.ts';
import { Button } from '../../../ui/buttons/button.tsx';
import { Badge } from '../../../ui/display/badge.tsx';
import { DataList, DataRow } from '../../../ui/display/data-list.tsx';
import { EmptyState } from '../../../ui/feedback/empty-state.tsx';
import { Loaded } from '../../../ui/feedback/loaded.tsx';
import { Row } from '../../../ui/layout/layout.tsx';
import { useNewsletterHome } from '../use-newsletter.ts';
import { SequenceDialog } from './sequence-dialog.tsx';
import { STATUSES, startOf } from './words.ts';

export function SequenceList(): ReactNode {
  const home = useNewsletterHome();
  const query = useApi('GET sequences/', { params: { company_name: useCompany().company_name } });
  const [isAdding, setAdding] = useState(false);
  const add = (
    <Button variant="primary" icon={Plus} onClick={() => setAdding(true)}>
      {t('New sequence')}
    </Button>
  );
  return (
    <>
      <Loaded query={query}>
        {({ items }) =>
          items.length === 0 ? (
            <EmptyState icon={Workflow} title={t('No sequences yet')} action={add}>
              {t(
                'A sequence sends a few letters by itself, on set days after someone subscribes, downloads a report or has been to an event.',
              )}
            </EmptyState>
          ) : (
            <>
              <DataList label={t('Sequences')}>
                {items.map((sequence) => {
                  const { id, name, status, letters } = sequence;
                  const size = t('{count, plural, one {# letter} other {# letters}}', { count: letters.length });
                  return (
                    <DataRow
                      key={id}
                      title={<Link href={`${home}/sequences/${id}`}>{name}</Link>}
                      detail={`${startOf(sequence)} · ${size}`}
                    >
                      {status === 'on' && letters.some(({ problem, delay }) => problem || delay?.is_paused) && (
                        <Badge tone="danger">{t('Needs attention')}</Badge>
                      )}
                      <Badge tone={STATUSES[status].tone}>{t(STATUSES[status].label)}</Badge>
                    </DataRow>
                  );
                })}
              </DataList>
              <Row>{add}</Row>
            </>
          )
        }
      </Loaded>
      {isAdding && <SequenceDialog onClose={() => setAdding(false)} />}
    </>
  );
}
