import type { ReactNode } from 'react';
import { t } from '../../data/language.ts';
import { api, useSession, useUser } from '../../data/session.ts';
import { notify } from '../../ui/feedback/toast.tsx';
import { TextField } from '../../ui/fields/field.tsx';
import { FormFooter } from '../../ui/forms/form-footer.tsx';
import { useApiForm } from '../../ui/forms/use-api-form.ts';
import { Card, Facts, Page, Stack } from '../../ui/layout/layout.tsx';
import { roleLabel } from './role-label.ts';

export function Profile(): ReactNode {
  const user = useUser();
  const form = useApiForm({ name: user.name, username: user.username ?? '' });
  const save = form.submit(async (body) => {
    useSession.setState({ user: await api('PATCH authentication/me', { body }) });
    notify(t('Profile saved.'));
  });

  return (
    <Page narrow title={t('My Profile')}>
      <Card title={t('About you')}>
        <form onSubmit={save}>
          <Stack>
            <TextField
              label={t('Name')}
              hint={t('Shown beside what you add.')}
              autoComplete="name"
              {...form.field('name')}
            />
            <TextField
              label={t('Username')}
              hint={t('Optional: a shorter way to sign in than your address.')}
              autoCapitalize="none"
              spellCheck={false}
              {...form.field('username')}
            />
            <FormFooter form={form} />
          </Stack>
        </form>
      </Card>
      <Card title={t('Your access')}>
        <Facts facts={{ [t('Email')]: user.email, [t('Role')]: roleLabel(user), [t('Agency')]: user.partner_name }} />
      </Card>
    </Page>
  );
}
