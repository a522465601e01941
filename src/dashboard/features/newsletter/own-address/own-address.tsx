import { RotateCw } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Sender, SenderChoice } from '../../../../api/contract/senders.ts';
import { useCompany } from '../../../data/company.ts';
import { t } from '../../../data/language.ts';
import { api } from '../../../data/session.ts';
import { reload, useApi } from '../../../data/use-api.ts';
import { Button } from '../../../ui/buttons/button.tsx';
import { Loaded } from '../../../ui/feedback/loaded.tsx';
import { Notice } from '../../../ui/feedback/notice.tsx';
import { notify } from '../../../ui/feedback/toast.tsx';
import { TextField } from '../../../ui/fields/field.tsx';
import { FormFooter } from '../../../ui/forms/form-footer.tsx';
import { useApiForm } from '../../../ui/forms/use-api-form.ts';
import { Card, Row, Stack } from '../../../ui/layout/layout.tsx';
import { Findings } from './findings.tsx';

export function OwnAddress(): ReactNode {
  const params = { company_name: useCompany().company_name };
  return (
    <Loaded query={useApi('GET newsletter/sender', { params }, { fresh: true })}>
      {(saved) => (
        <Stack>
          <AddressForm saved={saved} />
          {saved.status !== 'none' && <DomainCheck key={`${saved.from_address} ${saved.dkim_selector}`} />}
        </Stack>
      )}
    </Loaded>
  );
}

const choiceOf = ({ from_address, dkim_selector }: Sender): SenderChoice => ({ from_address, dkim_selector });

function AddressForm({ saved }: { saved: Sender }): ReactNode {
  const { company_name } = useCompany();
  const { status, address_in_use: inUse } = saved;
  const form = useApiForm<SenderChoice>(choiceOf(saved));
  const save = form.submit(async (choice) => {
    form.reset(choiceOf(await api('PUT newsletter/sender', { body: { ...choice, company_name } })));
    notify(t('Address saved'));
    await reload('GET newsletter/sender');
  });

  return (
    <form noValidate onSubmit={save}>
      <Card
        title={t('Own address')}
        description={t('Newsletters and other mail to readers can come from the company’s own domain.')}
      >
        {status === 'none' && <Notice>{t('Mail comes from {address}.', { address: inUse })}</Notice>}
        {status === 'waiting' && (
          <Notice tone="warning">
            {t('Whoever runs this service has been asked to allow the domain. Until then, mail comes from {address}.', {
              address: inUse,
            })}
          </Notice>
        )}
        {status === 'allowed' && (
          <Notice tone="success">
            {t('The domain is allowed, and mail comes from {address}.', { address: inUse })}
          </Notice>
        )}
        <TextField
          label={t('Send from')}
          type="email"
          placeholder="news@example.com"
          hint={t('Each new domain must be allowed first. Leave this empty to use the usual address.')}
          {...form.field('from_address')}
        />
        <TextField
          label={t('DKIM selector')}
          autoCapitalize="none"
          hint={t('Optional, and only for the check: what stands before “._domainkey” in the name of the DKIM record.')}
          {...form.field('dkim_selector')}
        />
        <FormFooter form={form} />
      </Card>
    </form>
  );
}

function DomainCheck(): ReactNode {
  const params = { company_name: useCompany().company_name };
  const query = useApi('GET newsletter/sender/check', { params }, { fresh: true, revalidateOnFocus: false });
  return (
    <Card
      title={t('DNS records')}
      description={t(
        'Without them, mail goes to spam or is refused. Add them where the domain’s DNS is kept; a change can take some hours to show.',
      )}
    >
      <Loaded query={query}>
        {({ findings }) => (
          <>
            <Findings findings={findings} />
            <Row end>
              <Button icon={RotateCw} busy={query.isValidating} onClick={() => query.mutate()}>
                {t('Check again')}
              </Button>
            </Row>
          </>
        )}
      </Loaded>
    </Card>
  );
}
