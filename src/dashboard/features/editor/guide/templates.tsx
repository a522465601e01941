import type { ReactNode } from 'react';
import type { GuidePage } from '../../../../api/contract/item.ts';
import { useCompany } from '../../../data/company.ts';
import { useApi } from '../../../data/use-api.ts';
import { Loaded } from '../../../ui/feedback/loaded.tsx';
import styles from './guide.module.css';

/** Offered while a guide has no pages. */
export function Templates({ onChoose }: { onChoose: (pages: GuidePage[]) => void }): ReactNode {
  const { company_name } = useCompany();
  const query = useApi('GET specialty_guides/templates', { params: { company_name } }, { fresh: true });
  return (
    <Loaded query={query} quiet>
      {({ items }) => (
        <div className={styles.templates}>
          <p className="muted">Or start from a template:</p>
          {items.map(({ template, name, summary, pages }) => (
            <button key={template} type="button" onClick={() => onChoose(pages)}>
              <strong>{name}</strong> <span className="muted">{summary}</span>
            </button>
          ))}
        </div>
      )}
    </Loaded>
  );
}
