import { Building, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../data/language.ts';
import { usePowers } from '../data/powers.ts';
import { useUser } from '../data/session.ts';
import { ButtonLink } from '../ui/buttons/button.tsx';
import { EmptyState } from '../ui/feedback/empty-state.tsx';
import { Page } from '../ui/layout/layout.tsx';
import { useProductName } from '../ui/theme/brand.ts';

export function NoCompany(): ReactNode {
  const { role, partner_name } = useUser();
  const { mayManage } = usePowers();
  return (
    <Page title={t('Welcome to {name}', { name: useProductName() })}>
      {mayManage ? (
        <EmptyState
          icon={Building}
          title={t('Start with your first company')}
          action={
            <ButtonLink variant="primary" icon={Plus} href="/admin/intake">
              {t('Onboard a company')}
            </ButtonLink>
          }
        >
          {t(
            'Each client you write for is a company, with its own content and its own stream. A name is all it takes.',
          )}
        </EmptyState>
      ) : (
        <EmptyState icon={Building} title={t('You have no company yet')}>
          {role === 'admin'
            ? `Ask an admin at ${partner_name} to add you to one.`
            : t('Ask your account manager at {agency} to add you to one.', { agency: partner_name })}
        </EmptyState>
      )}
    </Page>
  );
}
