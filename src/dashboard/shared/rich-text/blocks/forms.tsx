import type { Node } from '@tiptap/pm/model';
import { ClipboardList, Phone, Replace } from 'lucide-react';
import type { ReactNode } from 'react';
import { msg, type Translate } from '../../../../api/messages.ts';
import { phoneAddress } from '../../../../api/phones.ts';
import { t } from '../../../data/language.ts';
import { api } from '../../../data/session.ts';
import { useApi } from '../../../data/use-api.ts';
import { DataList, DataRow } from '../../../ui/display/data-list.tsx';
import { Loaded } from '../../../ui/feedback/loaded.tsx';
import { notifyError } from '../../../ui/feedback/toast.tsx';
import { Stack } from '../../../ui/layout/layout.tsx';
import { Dialog } from '../../../ui/overlays/dialog.tsx';
import type { Field, Insertable, Tool } from '../field.ts';
import { addBlock, type Placed, setAttributes, writeOnAt } from '../model/nodes.ts';
import { askFor } from './questions-dialog.tsx';

interface FormChooserProps {
  companyName: string;
  close(): void;
  apply(attrs: { form: string; label: string }): void;
}

function FormChooser({ companyName, close, apply }: FormChooserProps): ReactNode {
  const query = useApi('GET forms/', { params: { company_name: companyName } });
  function choose(form: string, label: string): void {
    close();
    apply({ form, label });
  }
  return (
    <Dialog title={t('Choose a form')} onClose={close}>
      <Loaded query={query}>
        {({ items }) => (
          <Stack>
            <DataList label={t('Forms')}>
              {items.map(({ id, title, questions }) => (
                <DataRow
                  key={id}
                  title={
                    <button type="button" onClick={() => choose(id, title)}>
                      {title}
                    </button>
                  }
                  detail={questions.map(({ label }) => label).join(' · ')}
                />
              ))}
            </DataList>
            <p className="muted">{t('Make more under Leads, Forms.')}</p>
          </Stack>
        )}
      </Loaded>
    </Dialog>
  );
}

function chooseForm({ open, companyName }: Field, apply: FormChooserProps['apply']): void {
  open((close) => <FormChooser {...{ companyName, close, apply }} />);
}

function add({ editor: { state, view } }: Field, node: Node): void {
  const { tr } = state;
  view.dispatch(writeOnAt(tr, addBlock(tr, node) + node.nodeSize));
}

/** It is an ordinary button, which starts with the company's number. */
const callLabel = (t: Translate, number: string): string => t('Call {number}', { number });

async function addCallButton(field: Field): Promise<void> {
  const { phone } = await api('GET forms/', { params: { company_name: field.companyName } });
  const check = (typed: string): string | undefined =>
    phoneAddress(typed) ? undefined : t('Enter a phone number such as (207) 555-0142.');
  const { schema } = field.editor;
  askFor(field, {
    title: t('Add call button'),
    questions: { number: { label: t('Phone number'), value: phone, isRequired: true, check } },
    apply: ({ number }) =>
      add(
        field,
        schema.node('button', { href: phoneAddress(number) }, schema.text(callLabel(field.forReaders, number))),
      ),
  });
}

export const CONTACT_BLOCKS: Insertable[] = [
  {
    label: msg('Form'),
    hint: msg('Readers send an enquiry'),
    icon: ClipboardList,
    keywords: 'contact enquiry inquiry',
    insert: (field) => chooseForm(field, (attrs) => add(field, field.editor.schema.node('form', attrs))),
  },
  {
    label: msg('Call button'),
    hint: msg('Dials the company'),
    icon: Phone,
    keywords: 'phone telephone ring',
    insert: (field) => void addCallButton(field).catch(notifyError),
  },
];

export function formTools(field: Field, { pos }: Placed): Tool[] {
  const run = (): void => chooseForm(field, (attrs) => setAttributes(field.editor, pos, attrs));
  return [{ label: t('Choose another form'), icon: Replace, isNamed: true, run }];
}
