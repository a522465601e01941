import { type ReactNode, useState } from 'react';
import { navigate } from 'wouter/use-browser-location';
import type { Newsletter } from '../../../api/contract/newsletter.ts';
import { t } from '../../data/language.ts';
import { api } from '../../data/session.ts';
import { storage } from '../../data/storage.ts';
import { Button } from '../../ui/buttons/button.tsx';
import { Notice } from '../../ui/feedback/notice.tsx';
import { useApiForm } from '../../ui/forms/use-api-form.ts';
import { differ, readUnsaved, useUnsavedKey, valuesOf, wordingOf } from './drafts/unsaved.ts';
import { useNewsletterHome } from './use-newsletter.ts';

/** For changes that were unsaved in this browser when a colleague sent or scheduled the draft. */
export function LeftOut({ newsletter }: { newsletter: Newsletter }): ReactNode {
  const home = useNewsletterHome();
  const key = useUnsavedKey()(newsletter.id);
  const [changes, setChanges] = useState(() => readUnsaved(key).changes);
  const form = useApiForm({});
  const mine = { ...valuesOf(newsletter), ...changes };
  if (!differ(newsletter, mine)) return null;

  function discard(): void {
    storage.set(key, null);
    setChanges(undefined);
  }
  const keep = form.submit(async () => {
    const body = { ...wordingOf(mine), company_name: newsletter.company_name };
    const { id } = await api('POST newsletter/', { body });
    discard();
    navigate(`${home}/edit/${id}`);
  });
  const isScheduled = newsletter.status === 'scheduled';
  return (
    <Notice
      tone="warning"
      actions={
        <>
          <Button onClick={discard}>{t('Discard them')}</Button>
          {!isScheduled && (
            <Button busy={form.busy} onClick={keep}>
              {t('Keep them in a new draft')}
            </Button>
          )}
        </>
      }
    >
      {form.problem ??
        (isScheduled
          ? t('Someone else scheduled this without your unsaved changes. Cancel and edit brings them back.')
          : t('Someone else sent this without your unsaved changes.'))}
    </Notice>
  );
}
