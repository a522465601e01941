import { Code, Pencil, Plus, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Form, ListedForm } from '../../../../api/contract/forms.ts';
import { STANDARD_FORM_ID } from '../../../../api/forms.ts';
import { useCompany } from '../../../data/company.ts';
import { ignoreGone } from '../../../data/gone.ts';
import { t } from '../../../data/language.ts';
import { usePowers } from '../../../data/powers.ts';
import { api } from '../../../data/session.ts';
import { reload, useApi } from '../../../data/use-api.ts';
import { Button, ButtonLink, IconButton } from '../../../ui/buttons/button.tsx';
import { Badge } from '../../../ui/display/badge.tsx';
import { CodeBlock } from '../../../ui/display/code-block.tsx';
import { DataList, DataRow } from '../../../ui/display/data-list.tsx';
import { Loaded } from '../../../ui/feedback/loaded.tsx';
import { notifyError } from '../../../ui/feedback/toast.tsx';
import { Card, Row, Stack } from '../../../ui/layout/layout.tsx';
import { ask } from '../../../ui/overlays/ask.tsx';
import { Dialog } from '../../../ui/overlays/dialog.tsx';
import { CallsToAction } from './calls-to-action.tsx';
import { FormBuilder } from './form-builder.tsx';

/** What readers are asked, and where. */
export function Forms(): ReactNode {
  const params = { company_name: useCompany().company_name };
  const { mayManage } = usePowers();
  const forms = useApi('GET forms/', { params });
  const calls = useApi('GET calls_to_action/', { params }, { fresh: true });
  return (
    <Loaded query={forms}>
      {({ items, phone, services, call_snippet, usual_call_to_action: usual }) => (
        <>
          <FormList forms={items} />
          <Loaded query={calls}>
            {(saved) => (
              <CallsToAction
                key={params.company_name}
                saved={saved.items}
                forms={items}
                {...{ phone, services, usual }}
              />
            )}
          </Loaded>
          <Card
            title={t('Call button')}
            description={
              phone
                ? t('It dials {phone}, from any page of the website.', { phone })
                : t('It needs the company’s phone number, which the account manager enters.')
            }
          >
            {phone && <Placing snippet={call_snippet} shortcode="[tributary_call]" />}
            {!phone && mayManage && (
              <Row>
                <ButtonLink href="/admin/intake/location">{t('Add the number')}</ButtonLink>
              </Row>
            )}
          </Card>
        </>
      )}
    </Loaded>
  );
}

function Placing({ snippet, shortcode }: { snippet: string; shortcode: string }): ReactNode {
  return (
    <Stack>
      <CodeBlock label={t('Snippet')} code={snippet} />
      <CodeBlock label={t('Shortcode for the WordPress plugin')} code={shortcode} />
    </Stack>
  );
}

async function deleteForm({ id, title }: Form): Promise<void> {
  const text = t(
    'Its enquiries stay. Pages show the standard form in its place, and sign-ups stop asking its questions.',
  );
  if (!(await ask({ title: t('Delete “{title}”?', { title }), text, action: t('Delete') }))) return;
  await api('DELETE forms/{form_id}', { params: { form_id: id } }).catch(ignoreGone);
  await reload('GET forms/');
}

function FormList({ forms }: { forms: ListedForm[] }): ReactNode {
  const [building, setBuilding] = useState<{ form?: ListedForm }>();
  const [placing, setPlacing] = useState<ListedForm>();
  return (
    <Card title={t('Forms')} description={t('Each asks for a name, an email address, a phone number and consent.')}>
      <DataList label={t('Forms')}>
        {forms.map((form) => {
          const { id, title, questions } = form;
          const isStandard = id === STANDARD_FORM_ID;
          return (
            <DataRow
              key={id}
              title={title}
              detail={
                questions.length > 0 &&
                t('{count, plural, one {# question} other {# questions}}', { count: questions.length })
              }
            >
              {isStandard && <Badge>{t('Standard')}</Badge>}
              <IconButton
                icon={Code}
                label={t('Put “{title}” on a page', { title })}
                onClick={() => setPlacing(form)}
              />
              {!isStandard && (
                <IconButton
                  icon={Pencil}
                  label={t('Edit “{title}”', { title })}
                  onClick={() => setBuilding({ form })}
                />
              )}
              {!isStandard && (
                <IconButton
                  icon={Trash2}
                  label={t('Delete “{title}”', { title })}
                  onClick={() => deleteForm(form).catch(notifyError)}
                />
              )}
            </DataRow>
          );
        })}
      </DataList>
      <Row>
        <Button icon={Plus} onClick={() => setBuilding({})}>
          {t('New form')}
        </Button>
      </Row>
      {building && <FormBuilder saved={building.form} onClose={() => setBuilding(undefined)} />}
      {placing && (
        <Dialog
          title={t('Put “{title}” on a page', { title: placing.title })}
          shape="wide"
          onClose={() => setPlacing(undefined)}
        >
          <Placing
            snippet={placing.snippet}
            shortcode={placing.id === STANDARD_FORM_ID ? '[tributary_form]' : `[tributary_form id="${placing.id}"]`}
          />
        </Dialog>
      )}
    </Card>
  );
}
