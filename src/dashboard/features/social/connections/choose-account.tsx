import { type ReactNode, useState } from 'react';
import type { Connection } from '../../../../api/contract/social.ts';
import { NETWORKS } from '../../../../api/networks.ts';
import { useCompany } from '../../../data/company.ts';
import { t } from '../../../data/language.ts';
import { api } from '../../../data/session.ts';
import { Button } from '../../../ui/buttons/button.tsx';
import { DataList, DataRow } from '../../../ui/display/data-list.tsx';
import { Notice } from '../../../ui/feedback/notice.tsx';
import { notify } from '../../../ui/feedback/toast.tsx';
import { TextField } from '../../../ui/fields/field.tsx';
import { Checkbox } from '../../../ui/fields/toggle.tsx';
import { matchesWords } from '../../../ui/format.ts';
import { Row } from '../../../ui/layout/layout.tsx';
import { Dialog } from '../../../ui/overlays/dialog.tsx';
import { useAction } from '../use-action.ts';

const SEARCH_FROM = 7;

export function ChooseAccount({
  connection: { network, choices, choices_are_added },
}: {
  connection: Connection;
}): ReactNode {
  const { company_name } = useCompany();
  const target = { company_name, network };
  const { run, busy, problem } = useAction();
  const [search, setSearch] = useState('');
  const [ticked, setTicked] = useState<string[]>([]);
  const shown = choices.filter(({ name, detail }) => matchesWords(`${name} ${detail}`, search));

  async function choose(ids: string[]): Promise<void> {
    const { accounts } = await api('POST client_socials/choose', { body: { ...target, account_id: ids } });
    const names = accounts.filter(({ id, connected }) => connected && ids.includes(id)).map(({ name }) => name);
    if (names.length > 1) notify(t('Connected {count, number} accounts', { count: names.length }));
    else if (names[0]) notify(t('Connected {name}', { name: names[0] }));
  }

  return (
    <Dialog
      title={t(NETWORKS[network].prompts.choose)}
      onClose={() => run(() => api('DELETE client_socials/choices', { params: target }))}
    >
      <p className="muted">
        {t('Posts for {company} will go to the one you choose.', { company: company_name })}
        {choices_are_added && choices.length > 1 && ` ${t('Tick several to connect them all.')}`}
      </p>
      {choices.length >= SEARCH_FROM && (
        <TextField
          label={t('Search')}
          type="search"
          value={search}
          onChange={(event) => setSearch(event.target.value)}
        />
      )}
      <Notice tone="danger">{problem}</Notice>
      {shown.length === 0 ? (
        <Notice>{t('Nothing matches that search.')}</Notice>
      ) : (
        <DataList label={t('Choices')}>
          {shown.map(({ id, name, detail }) => (
            <DataRow
              key={id}
              title={name}
              detail={detail}
              lead={
                choices_are_added &&
                choices.length > 1 && (
                  <Checkbox
                    label={`${name}, ${detail}`}
                    hideLabel
                    checked={ticked.includes(id)}
                    onChange={({ target }) =>
                      setTicked(target.checked ? [...ticked, id] : ticked.filter((each) => each !== id))
                    }
                  />
                )
              }
            >
              {ticked.length === 0 && (
                <Button
                  aria-label={t('Choose {name}', { name: `${name}, ${detail}` })}
                  busy={busy}
                  onClick={() => run(() => choose([id]))}
                >
                  {t('Choose')}
                </Button>
              )}
            </DataRow>
          ))}
        </DataList>
      )}
      {ticked.length > 0 && (
        <Row end>
          <Button variant="primary" busy={busy} onClick={() => run(() => choose(ticked))}>
            {t('Connect {count, plural, one {# account} other {# accounts}}', { count: ticked.length })}
          </Button>
        </Row>
      )}
    </Dialog>
  );
}
