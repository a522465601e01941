import { SearchX, Tag, X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { OfferClaim } from '../../../api/contract/offers.ts';
import { useCompany } from '../../data/company.ts';
import { t } from '../../data/language.ts';
import { api, useUser } from '../../data/session.ts';
import { useAddress } from '../../data/use-address.ts';
import { reload, useApi } from '../../data/use-api.ts';
import { Button } from '../../ui/buttons/button.tsx';
import { EmptyState } from '../../ui/feedback/empty-state.tsx';
import { Loaded } from '../../ui/feedback/loaded.tsx';
import { notify, notifyError } from '../../ui/feedback/toast.tsx';
import { SearchInput } from '../../ui/fields/search-input.tsx';
import { useDebouncedText } from '../../ui/fields/use-debounced-text.ts';
import { Page, Row } from '../../ui/layout/layout.tsx';
import { Pagination } from '../../ui/layout/pagination.tsx';
import { ask } from '../../ui/overlays/ask.tsx';
import { ClaimCard } from './claim-card.tsx';
import styles from './offers.module.css';

async function setRedeemed({ id, code, has_ended }: OfferClaim, redeemed: boolean): Promise<void> {
  const question = {
    title: t('This offer has ended'),
    text: t('You can still honour the code.'),
    action: t('Redeem anyway'),
  };
  if (redeemed && has_ended && !(await ask(question))) return;
  try {
    await api('PATCH offer_claims/{offer_claim_id}', { params: { offer_claim_id: id }, body: { redeemed } });
    notify(redeemed ? t('{code} is redeemed.', { code }) : t('{code} can be used again.', { code }));
  } catch (error) {
    notifyError(error);
  }
  // Also after a refusal, to show who was first.
  await reload('GET offer_claims/');
}

/** Made for a phone at the counter: type the code or the name, and press one button. */
export function Redeem(): ReactNode {
  const { company_name, company_id, time_zone } = useCompany();
  const { role } = useUser();
  const { params, page, change, setPage } = useAddress();
  const [search, offer_id] = [params.get('search') || undefined, params.get('offer') || undefined];
  const query = useApi(
    'GET offer_claims/',
    { params: { company_name, search, offer_id, page } },
    { keepPreviousData: true },
  );
  const [typed, setTyped] = useDebouncedText(search ?? '', (search) => change({ search }, { replace: true }));

  return (
    <Page narrow title={t('Redeem offers')} description={t('Find a customer’s code, and mark it as used.')}>
      <SearchInput
        label={t('Code, name or email')}
        autoCapitalize="none"
        autoCorrect="off"
        spellCheck={false}
        value={typed}
        onChange={(event) => setTyped(event.target.value)}
      />
      <Loaded query={query}>
        {({ items, total_count, redeemed_count }) => (
          <>
            <Row>
              <p className="muted" role="status">
                {total_count > 0 &&
                  t('{claimed, number} claimed, {redeemed, number} redeemed', {
                    claimed: total_count,
                    redeemed: redeemed_count,
                  })}
              </p>
              {offer_id && (
                <Button variant="ghost" icon={X} onClick={() => change({ offer: '' })}>
                  {t('Show every offer')}
                </Button>
              )}
            </Row>
            {total_count > 0 ? (
              <ul className={styles.claims} aria-label={t('Claims')}>
                {items.map((claim) => (
                  <ClaimCard
                    key={claim.id}
                    claim={claim}
                    timeZone={time_zone}
                    leadPath={`/${role}/leads?company=${company_id}&lead=${claim.lead?.id}`}
                    onChange={(redeemed) => setRedeemed(claim, redeemed)}
                  />
                ))}
              </ul>
            ) : search ? (
              <EmptyState icon={SearchX} title={t('No such code')}>
                {t('Check its spelling, or try the customer’s name or email address.')}
              </EmptyState>
            ) : (
              <EmptyState icon={Tag} title={t('No claims yet')}>
                {t('Everyone who claims an offer on the stream appears here, with their code.')}
              </EmptyState>
            )}
            <Pagination page={page} total={total_count} settled={!query.isLoading} onChange={setPage} />
          </>
        )}
      </Loaded>
    </Page>
  );
}
