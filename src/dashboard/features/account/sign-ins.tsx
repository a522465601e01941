import type { ReactNode } from 'react';
import type { OwnSignIn } from '../../../api/contract/two-factor.ts';
import { rich } from '../../../api/rich.ts';
import { t } from '../../data/language.ts';
import { api } from '../../data/session.ts';
import { reload, useApi } from '../../data/use-api.ts';
import { Button } from '../../ui/buttons/button.tsx';
import { Badge } from '../../ui/display/badge.tsx';
import { DataList, DataRow } from '../../ui/display/data-list.tsx';
import { TimeAgo } from '../../ui/display/time-ago.tsx';
import { Loaded } from '../../ui/feedback/loaded.tsx';
import { notify, notifyError } from '../../ui/feedback/toast.tsx';
import { Row, Stack } from '../../ui/layout/layout.tsx';

function ending(call: Promise<unknown>, done: string): void {
  call.then(() => reload()).then(() => notify(done), notifyError);
}

export function SignIns(): ReactNode {
  return (
    <Loaded query={useApi('GET authentication/sign-ins', {})}>
      {({ items }) => (
        <Stack>
          <h2>{t('Where you are signed in')}</h2>
          <DataList label={t('Sign-ins')}>
            {items.map((signIn) => (
              <SignInRow key={signIn.id} {...signIn} />
            ))}
          </DataList>
          {items.length > 2 && (
            <Row end>
              <Button onClick={() => ending(api('DELETE authentication/sign-ins'), t('Signed out everywhere else.'))}>
                {t('Sign out everywhere else')}
              </Button>
            </Row>
          )}
        </Stack>
      )}
    </Loaded>
  );
}

/** A device is stored as “Firefox on Linux”, or as one of the two. */
function nameOf(device: string | null): string {
  const [browser, system] = device?.split(' on ') ?? [];
  if (!browser) return t('Unknown browser');
  return system ? t('{browser} on {system}', { browser, system }) : browser;
}

function SignInRow({ id, device, used_at, is_current, review_only }: OwnSignIn): ReactNode {
  const title = nameOf(device);
  const end = (): void =>
    ending(
      api('DELETE authentication/sign-ins/{sign_in_id}', { params: { sign_in_id: id } }),
      t('{device} is signed out.', { device: title }),
    );
  const lastUse =
    used_at && !is_current && rich(t, 'Last used <when></when>', { when: () => <TimeAgo instant={used_at} /> });
  return (
    <DataRow title={title} detail={lastUse}>
      {review_only && <Badge>{t('Review link')}</Badge>}
      {is_current ? (
        <Badge tone="accent">{t('This browser')}</Badge>
      ) : (
        <Button aria-label={t('Sign out {device}', { device: title })} onClick={end}>
          {t('Sign out')}
        </Button>
      )}
    </DataRow>
  );
}
