import { type ReactNode, useRef, useState } from 'react';
import type { ImportReport } from '../../../../api/contract/subscribers.ts';
import { describeError, ValidationError } from '../../../../api/errors.ts';
import { useCompany } from '../../../data/company.ts';
import { api } from '../../../data/session.ts';
import { reload } from '../../../data/use-api.ts';
import { TagField } from '../../../shared/tags/tag-field.tsx';
import { Button } from '../../../ui/buttons/button.tsx';
import { Notice } from '../../../ui/feedback/notice.tsx';
import { Spinner } from '../../../ui/feedback/spinner.tsx';
import { TextField } from '../../../ui/fields/field.tsx';
import { Row } from '../../../ui/layout/layout.tsx';
import { Dialog } from '../../../ui/overlays/dialog.tsx';
import { amount } from '../use-newsletter.ts';
import { type Answers, EncodingQuestion, MeaningQuestions } from './import-questions.tsx';
import { Report } from './import-report.tsx';

interface State {
  file?: File;
  answers: Answers;
  report?: ImportReport;
  busy?: 'previewing' | 'importing';
  problem?: string;
  /** The server has asked which column holds the addresses. */
  needsColumn?: boolean;
}

export function ImportDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { company_name } = useCompany();
  const [{ file, answers, report, busy, problem, needsColumn }, setState] = useState<State>({ answers: {} });
  const change = (changes: Partial<State>): void => setState((state) => ({ ...state, ...changes }));
  const latest = useRef(0);

  async function send(list: File, given: Answers, preview: boolean): Promise<void> {
    const turn = ++latest.current;
    change({ answers: given, busy: preview ? 'previewing' : 'importing', problem: undefined });
    const params = { company_name, preview: String(preview), ...given };
    const outcome = await api('POST newsletter/subscribers/import', { params, form: { file: list } }).then(
      (reply): Partial<State> => ({ report: reply, needsColumn: false }),
      (error: unknown) => failureOf(error, preview),
    );
    if (turn === latest.current) change({ ...outcome, busy: undefined });
    if (!preview) await reload();
  }

  function choose(chosen?: File): void {
    latest.current += 1;
    setState({ file: chosen, answers: {} });
    if (chosen) void send(chosen, {}, true);
  }

  const isDone = report?.committed;
  const isTagging = Boolean(report?.already_subscribed && (report.tags.length || answers.tag?.length));
  const questions = file && report && { report, answers, onAnswer: (given: Answers) => send(file, given, true) };
  return (
    <Dialog title="Import subscribers" shape="wide" onClose={onClose}>
      {isDone ? (
        <Notice tone="success">The import is done.</Notice>
      ) : (
        <TextField
          label="File"
          type="file"
          disabled={busy === 'importing'}
          hint="CSV or Excel, as Mailchimp, Ghost, Wix, Google Contacts or Outlook export it. You see what will happen before anything changes."
          // A browser says nothing when the same file, now corrected, is chosen again.
          onClick={({ currentTarget }) => {
            currentTarget.value = '';
            choose();
          }}
          onChange={({ target }) => choose(target.files?.[0])}
        />
      )}
      {report && (
        <Report report={report}>
          {questions && !isDone && busy !== 'importing' && (
            <>
              <EncodingQuestion {...questions} />
              <MeaningQuestions {...questions} />
              <TagField
                label="Tag everyone in this file"
                hint="Optional. Those who are already subscribed get it too."
                value={answers.tag ?? []}
                // No new preview, which would swallow the press on Import that also ends the tag.
                onChange={(tag) => change({ answers: { ...answers, tag } })}
              />
            </>
          )}
        </Report>
      )}
      <Notice tone="danger">{problem}</Notice>
      {needsColumn && (
        <TextField
          label="Column with the addresses"
          hint="Its heading or its letter."
          value={answers.email_column ?? ''}
          onChange={({ target }) => change({ answers: { email_column: target.value } })}
        />
      )}
      {busy && (!report || busy === 'importing') && <Spinner />}
      <Row end>
        <Button onClick={onClose}>{isDone ? 'Done' : busy === 'importing' ? 'Close' : 'Cancel'}</Button>
        {file && (problem || needsColumn) && (
          <Button variant="primary" busy={Boolean(busy)} onClick={() => send(file, answers, true)}>
            {needsColumn ? 'Preview' : 'Preview again'}
          </Button>
        )}
        {file && report && !isDone && (report.added + report.opted_out > 0 || isTagging) && (
          <Button variant="primary" busy={Boolean(busy)} onClick={() => send(file, answers, false)}>
            {actionFor(report, isTagging)}
          </Button>
        )}
      </Row>
    </Dialog>
  );
}

function actionFor({ added, opted_out }: ImportReport, isTagging: boolean): string {
  if (added > 0) return added === 1 ? 'Import 1 subscriber' : `Import ${amount(added)} subscribers`;
  if (!isTagging) return 'Record the opt-outs';
  return opted_out > 0 ? 'Add the tags and record the opt-outs' : 'Add the tags';
}

/** The preview goes, since it no longer says what an import would do. */
function failureOf(error: unknown, preview: boolean): Partial<State> {
  const isRefused = error instanceof ValidationError;
  const advice = preview || isRefused ? '' : ' Some or all may have been imported. Preview again to see what is left.';
  const needsColumn = isRefused && error.detail[0]?.type === 'ambiguous_columns';
  return { report: undefined, problem: describeError(error) + advice, needsColumn };
}
