import { ArrowLeft } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import type { BlogImport } from '../../../api/contract/imports.ts';
import { ignoreGone } from '../../data/gone.ts';
import { insist } from '../../data/insist.ts';
import { api } from '../../data/session.ts';
import { reload, useApi } from '../../data/use-api.ts';
import { Button, ButtonLink } from '../../ui/buttons/button.tsx';
import { Loaded } from '../../ui/feedback/loaded.tsx';
import { notifyError } from '../../ui/feedback/toast.tsx';
import { countOf } from '../../ui/format.ts';
import { Row } from '../../ui/layout/layout.tsx';
import { Confirm } from '../../ui/overlays/confirm.tsx';
import { ImportCard } from './import-card.tsx';
import { NeedsALook } from './needs-a-look.tsx';
import { newPostsIn } from './words.ts';

export function OneImport({ id, onDiscarded }: { id: string; onDiscarded: () => void }): ReactNode {
  const input = { params: { import_id: id } };
  const [isBusy, setBusy] = useState(true);
  const [isUndoing, setUndoing] = useState(false);
  const query = useApi('GET imports/{import_id}', input, { refreshInterval: isBusy ? 1000 : 0 });
  const status = query.data?.status;
  if (isBusy !== (status === 'running' || status === 'undoing')) setBusy(!isBusy);
  // The counts in the navigation change with it.
  useEffect(() => {
    if (status === 'done' || status === 'failed' || status === 'undone') void reload();
  }, [status]);

  const start = () => insist(() => api('POST imports/{import_id}/start', input)).then(() => reload(), notifyError);
  const discard = () => api('DELETE imports/{import_id}', input).catch(ignoreGone).then(onDiscarded, notifyError);
  const undo = () => api('POST imports/{import_id}/undo', input).then(() => reload());

  function actionsFor({ contents, added }: BlogImport): ReactNode {
    const fresh = contents ? newPostsIn(contents) : 0;
    if (status === 'previewed' && fresh > 0) {
      return (
        <>
          <Button onClick={discard}>Discard</Button>
          <Button variant="primary" onClick={start}>
            Import {countOf(fresh, 'post')}
          </Button>
        </>
      );
    }
    if (status === 'undoing' || status === 'undone') return null;
    if (status === 'running' && contents) return <Button onClick={() => setUndoing(true)}>Stop and undo</Button>;
    if (added === 0) {
      return <Button onClick={discard}>{status === 'running' ? 'Discard' : 'Choose another file'}</Button>;
    }
    return (
      <>
        <Button onClick={() => setUndoing(true)}>Undo the import</Button>
        <ButtonLink variant="primary" href="/admin/stream?date=all">
          See the stream
        </ButtonLink>
      </>
    );
  }

  return (
    <>
      <Row>
        <ButtonLink icon={ArrowLeft} href="/admin/website/import">
          All imports
        </ButtonLink>
      </Row>
      <Loaded query={query}>
        {(shown) => (
          <>
            <ImportCard shown={shown} actions={actionsFor(shown)} />
            {(status === 'done' || status === 'failed') && <NeedsALook id={id} />}
            {isUndoing && (
              <Confirm
                title="Undo this import?"
                action="Undo the import"
                onConfirm={undo}
                onClose={() => setUndoing(false)}
              >
                This deletes {countOf(shown.remaining - shown.changed, 'item')}, with their images and redirects.{' '}
                {shown.changed > 0
                  ? `It keeps ${countOf(shown.changed, 'item')} that changed since, by an edit or a move.`
                  : 'None has been edited or moved since.'}
              </Confirm>
            )}
          </>
        )}
      </Loaded>
    </>
  );
}
