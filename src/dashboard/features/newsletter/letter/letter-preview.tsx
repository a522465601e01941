import { Moon, UserRoundX } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import useSWR from 'swr';
import type { Reply } from '../../../../api/contract/index.ts';
import type { Wording } from '../../../../api/contract/newsletter.ts';
import { useCompany } from '../../../data/company.ts';
import { t } from '../../../data/language.ts';
import { api } from '../../../data/session.ts';
import { IconButton } from '../../../ui/buttons/button.tsx';
import { MailFrame } from '../../../ui/display/mail-frame.tsx';
import styles from './letter.module.css';

export interface Preview {
  mail?: Reply<'POST newsletter/preview'>;
  /** Why that field could not be sent as it is. */
  faultIn(field: string): string | undefined;
  isNameless: boolean;
  setNameless(isNameless: boolean): void;
}

/** The mail for a wording, asked for once typing pauses. */
export function usePreview(wording: Partial<Wording>): Preview {
  const { company_name } = useCompany();
  const [isNameless, setNameless] = useState(false);
  const body = JSON.stringify({ company_name, ...wording });
  const [settled, setSettled] = useState(body);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(body), 600);
    return () => clearTimeout(timer);
  }, [body]);
  const render = () =>
    api('POST newsletter/preview', { body: { ...JSON.parse(settled), reader_name: isNameless ? '' : undefined } });
  const { data: mail } = useSWR(['newsletter preview', settled, isNameless], render, { keepPreviousData: true });
  const faultIn = (name: string): string | undefined => mail?.faults.find(({ field }) => field === name)?.message;
  return { mail, faultIn, isNameless, setNameless };
}

export function LetterPreview({ preview: { mail, isNameless, setNameless } }: { preview: Preview }): ReactNode {
  const [isDark, setDark] = useState(false);
  if (!mail) return null;
  // The mail's own dark styles, whatever this computer prefers.
  const html = mail.html.replace('@media (prefers-color-scheme:dark)', isDark ? '@media all' : '@media not all');
  return (
    <div className={styles.preview}>
      <div className={styles.header}>
        <span className="truncate">{mail.subject}</span>
        <IconButton
          icon={UserRoundX}
          label={t('Show it to a reader without a name')}
          aria-pressed={isNameless}
          onClick={() => setNameless(!isNameless)}
        />
        <IconButton
          icon={Moon}
          label={t('Show it in dark mode')}
          aria-pressed={isDark}
          onClick={() => setDark(!isDark)}
        />
      </div>
      <MailFrame title={t('Preview of the newsletter')} html={html} tall />
    </div>
  );
}
