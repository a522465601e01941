import type { ReactNode } from 'react';
import type { DnsFinding } from '../../../../api/contract/senders.ts';
import { msg } from '../../../../api/messages.ts';
import { t } from '../../../data/language.ts';
import { Badge, type Tone } from '../../../ui/display/badge.tsx';
import { CodeBlock } from '../../../ui/display/code-block.tsx';
import { Row } from '../../../ui/layout/layout.tsx';
import styles from '../newsletter.module.css';

const VERDICTS: Record<DnsFinding['verdict'], [string, Tone]> = {
  good: [msg('In order'), 'success'],
  missing: [msg('Missing'), 'warning'],
  faulty: [msg('Faulty'), 'danger'],
  unknown: [msg('Not known'), 'neutral'],
};

const PURPOSES: Record<DnsFinding['name'], string> = {
  SPF: msg('who may send'),
  DKIM: msg('the signature'),
  DMARC: msg('what to do with forgeries'),
};

export function Findings({ findings }: { findings: DnsFinding[] }): ReactNode {
  return findings.map(({ name, verdict, advice, found, record }) => (
    <section key={name} className={styles.finding} aria-label={name}>
      <Row>
        <h3>
          {name}: {t(PURPOSES[name])}
        </h3>
        <Badge tone={VERDICTS[verdict][1]}>{t(VERDICTS[verdict][0])}</Badge>
      </Row>
      <p>{advice}</p>
      {record && <CodeBlock label={t('TXT record at {name}', { name: record.name })} code={record.value} />}
      {found.length > 0 && (
        <details className="muted">
          <summary>{t('What is there now')}</summary>
          {found.map((text) => (
            <code key={text}>{text}</code>
          ))}
        </details>
      )}
    </section>
  ));
}
