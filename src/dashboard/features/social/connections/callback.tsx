import { type ReactNode, useEffect, useRef, useState } from 'react';
import { navigate } from 'wouter/use-browser-location';
import type { Reply } from '../../../../api/contract/index.ts';
import { describeError } from '../../../../api/errors.ts';
import { NETWORKS, type Network, usesOAuth } from '../../../../api/networks.ts';
import { chooseCompany } from '../../../data/company.ts';
import { t } from '../../../data/language.ts';
import { api, useUser } from '../../../data/session.ts';
import { ButtonLink } from '../../../ui/buttons/button.tsx';
import { Notice } from '../../../ui/feedback/notice.tsx';
import { Spinner } from '../../../ui/feedback/spinner.tsx';
import { notify } from '../../../ui/feedback/toast.tsx';
import { StandalonePage } from '../../../ui/layout/layout.tsx';

export function FinishConnecting({ network }: { network: Network }): ReactNode {
  const { label } = NETWORKS[network];
  const { role } = useUser();
  const [problem, setProblem] = useState<string>();
  const hasStarted = useRef(false);

  useEffect(() => {
    // The code works only once.
    if (hasStarted.current) return;
    hasStarted.current = true;
    finish(network).catch((error: unknown) => setProblem(t(describeError(error))));
  }, [network]);

  if (!problem) {
    return (
      <StandalonePage
        title={t('Connecting {network}', { network: label })}
        description={t('This takes a few seconds.')}
      >
        <Spinner />
      </StandalonePage>
    );
  }
  return (
    <StandalonePage title={t('{network} was not connected', { network: label })}>
      <Notice tone="danger">{problem}</Notice>
      <ButtonLink variant="primary" href={role === 'admin' ? '/admin/settings/connections' : '/client/connections'}>
        {t('Back to Connections')}
      </ButtonLink>
    </StandalonePage>
  );
}

async function finish(network: Network): Promise<void> {
  const query = Object.fromEntries(new URLSearchParams(window.location.search));
  navigate(window.location.pathname, { replace: true });
  const { connected, choices, accounts, account_name, company_name, redirect_url } = await exchangeGrant(
    network,
    query,
  );

  // Another tab may have chosen another company since this one left.
  const company = (await api('GET articles/companies_and_industries')).items.find(
    (each) => each.company_name === company_name,
  );
  if (company) chooseCompany(company);
  if (connected && choices.length === 0)
    notify(t('Connected {name}', { name: (accounts.length === 1 && account_name) || NETWORKS[network].label }));
  if (new URL(redirect_url).origin === window.location.origin) navigate(redirect_url, { replace: true });
  else window.location.replace(redirect_url);
}

function exchangeGrant(
  network: Network,
  { code, state, oauth_token, oauth_verifier, error, denied }: Partial<Record<string, string>>,
): Promise<Reply<`GET client_socials/auth/${Network}_callback`>> {
  if (usesOAuth(network, 1) && oauth_token && oauth_verifier) {
    return api(`GET client_socials/auth/${network}_callback`, { params: { oauth_token, oauth_verifier } });
  }
  if (usesOAuth(network, 2) && code && state) {
    return api(`GET client_socials/auth/${network}_callback`, { params: { code, state } });
  }
  if (denied || error === 'access_denied' || error?.startsWith('user_cancelled')) {
    throw new Error(t('Permission was not given, so nothing has changed.'));
  }
  throw new Error(
    error
      ? t('The network refused ({reason}). Its app may lack a permission or an approval.', {
          reason: error.slice(0, 40),
        })
      : t('This page only works on the way back from the network. Start again.'),
  );
}
