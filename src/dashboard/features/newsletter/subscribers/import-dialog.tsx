import { type ReactNode, useRef, useState } from 'react';
import type { ImportReport } from '../../../../api/contract/subscribers.ts';
import { describeError, ValidationError } from '../../../../api/errors.ts';
import { useCompany } from '../../../data/company.ts';
import { t } from '../../../data/language.ts';
import { api } from '../../../data/session.ts';
import { reload } from '../../../data/use-api.ts';
import { TagField } from '../../../shared/tags/tag-field.tsx';
import { Button } from '../../../ui/buttons/button.tsx';
import { Notice } from '../../../ui/feedback/notice.tsx';
import { Spinner } from '../../../ui/feedback/spinner.tsx';
import { TextField } from '../../../ui/fields/field.tsx';
import { Row } from '../../../ui/layout/layout.tsx';
import { Dialog } from '../../../ui/overlays/dialog.tsx';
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
    <Dialog title={t('Import subscribers')} shape="wide" onClose={onClose}>
      {isDone ? (
        <Notice tone="success">{t('The import is done.')}</Notice>
      ) : (
        <TextField
          label={t('File')}
          type="file"
          disabled={busy === 'importing'}
          hint={t(
            'CSV or Excel, as Mailchimp, Ghost, Wix, Google Contacts or Outlook export it. You see what will happen before anything changes.',
          )}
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
                label={t('Tag everyone in this file')}
                hint={t('Optional. Those who are already subscribed get it too.')}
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
          label={t('Column with the addresses')}
          hint={t('Its heading or its letter.')}
          value={answers.email_column ?? ''}
          onChange={({ target }) => change({ answers: { email_column: target.value } })}
        />
      )}
      {busy && (!report || busy === 'importing') && <Spinner />}
      <Row end>
        <Button onClick={onClose}>{isDone ? t('Done') : busy === 'importing' ? t('Close') : t('Cancel')}</Button>
        {file && (problem || needsColumn) && (
          <Button variant="primary" busy={Boolean(busy)} onClick={() => send(file, answers, true)}>
            {needsColumn ? t('Preview') : t('Preview again')}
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
  if (added > 0) return t('Import {count, plural, one {# subscriber} other {# subscribers}}', { count: added });
  if (!isTagging) return t('Record the opt-outs');
  return opted_out > 0 ? t('Add the tags and record the opt-outs') : t('Add the tags');
}

/** The preview goes, since it no longer says what an import would do. */
function failureOf(error: unknown, preview: boolean): Partial<State> {
  const isRefused = error instanceof ValidationError;
  const advice =
    preview || isRefused ? '' : ` ${t('Some or all may have been imported. Preview again to see what is left.')}`;
  const needsColumn = isRefused && error.detail[0]?.type === 'ambiguous_columns';
  return { report: undefined, problem: t(describeError(error)) + advice, needsColumn };
}
