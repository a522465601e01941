import type { ReactNode } from 'react';
import type { IconName } from '../../rendering/sprite.tsx';
import { useT } from '../../words.ts';
import { Panel } from '../dialog.tsx';
import { Choice } from '../form.tsx';
import type { Mailed, Services } from '../services.ts';

export interface PanelBasics {
  services: Services;
  close(): void;
}

interface MessageProps {
  icon?: IconName;
  title: string;
  lead: string;
  close(): void;
}

export function Message({ close, ...words }: MessageProps): ReactNode {
  const t = useT();
  return (
    <Panel {...words}>
      <Choice look="primary" onClick={close}>
        {t('Done')}
      </Choice>
    </Panel>
  );
}

/** Never says that mail is coming when the server cannot send any. */
export function MailNotice({ mailed, lead, close }: { mailed: Mailed; lead: string; close(): void }): ReactNode {
  const t = useT();
  if (mailed.mail_is_set_up) return <Message icon="mail" title={t('Check your inbox')} lead={lead} close={close} />;
  const regret = t(
    'This step needs an emailed link, and this site is not set up to send email yet. Please contact us.',
  );
  return <Message title={t('We cannot email you')} lead={regret} close={close} />;
}

export function Waiting({ problem, close }: { problem?: string; close(): void }): ReactNode {
  const t = useT();
  if (problem) return <Message title={t('That did not work')} lead={t(problem)} close={close} />;
  return (
    <Panel title={t('One moment')}>
      <div className="waiting" />
    </Panel>
  );
}
