import type { Run } from '../../../../api/contract/generation.ts';
import type { RunRow } from '../tables.ts';

export function presentRun(run: RunRow): Run {
  return {
    run_id: run.id,
    kind: run.kind,
    status: run.status,
    message: run.kind === 'drafts' ? draftsMessage(run) : itemMessage(run),
    code: run.problem?.code ?? null,
    detail: run.problem?.detail ?? null,
    item_id: run.itemId,
    from_version: run.fromVersion,
    uses_model: run.usesModel,
    total: run.total,
    done: run.done,
    created_at: run.createdAt.toISOString(),
  };
}

function draftsMessage({ status, total, done, usesModel }: RunRow): string {
  const all = `${total} ${usesModel ? 'draft' : 'outline'}${total === 1 ? '' : 's'}`;
  if (status === 'running') return usesModel ? `Writing ${all}` : `No model is set: preparing ${all} for a writer`;
  if (status === 'success') return `${all} added to the pool`;
  return `${status === 'cancelled' ? 'Cancelled' : 'Stopped'} after ${done} of ${all}`;
}

function itemMessage({ kind, status, usesModel }: RunRow): string {
  const isImage = kind === 'image' || kind === 'hero';
  const forText = usesModel ? 'Regenerating article success' : 'No model is set, so this is an outline for a writer';
  return {
    running: 'Regenerating article started',
    success: isImage ? 'Regenerating image success' : forText,
    failed: 'There was an error while generating article',
    cancelled: 'Regenerating cancelled',
    held: 'This was edited or published meanwhile, so the generated version has not replaced it',
  }[status];
}
