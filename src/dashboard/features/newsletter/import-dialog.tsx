import { Download } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { ImportReport } from '../../../api/contract/subscribers.ts';
import { toCsv } from '../../../api/csv.ts';
import { describeError, ValidationError } from '../../../api/errors.ts';
import { useCompany } from '../../data/company.ts';
import { saveDownload } from '../../data/download.ts';
import { api } from '../../data/session.ts';
import { reload } from '../../data/use-api.ts';
import { Button } from '../../ui/button.tsx';
import { DataList, DataRow } from '../../ui/data-list.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { TextField } from '../../ui/field.tsx';
import { Facts, Row } from '../../ui/layout.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Spinner } from '../../ui/spinner.tsx';
import styles from './newsletter.module.css';
import { amount } from './use-newsletter.ts';

const SKIPPED_SHOWN = 5;

export function ImportDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { company_name } = useCompany();
  const [file, setFile] = useState<File>();
  /** Present once the server has asked which column to use. */
  const [column, setColumn] = useState<string>();
  const [{ busy, report, problem }, setState] = useState<{ busy?: true; report?: ImportReport; problem?: string }>({});

  async function send(chosen: File, preview: boolean, email_column?: string): Promise<void> {
    setState({ busy: true });
    try {
      const params = { company_name, preview: String(preview), email_column };
      setState({ report: await api('POST newsletter/subscribers/import', { params, form: { file: chosen } }) });
      if (!preview) await reload();
    } catch (error) {
      if (error instanceof ValidationError && error.detail[0]?.type === 'ambiguous_columns')
        setColumn(email_column ?? '');
      setState({ problem: describeError(error) });
    }
  }

  function choose(chosen?: File): void {
    setFile(chosen);
    setColumn(undefined);
    if (chosen) void send(chosen, true);
    else setState({});
  }

  return (
    <Dialog title="Import subscribers" shape="wide" onClose={onClose}>
      {report?.committed ? (
        <Notice tone="success">The import is done.</Notice>
      ) : (
        <div className={styles.file}>
          <TextField
            label="File"
            type="file"
            disabled={busy}
            hint="CSV or Excel, as Mailchimp, Ghost, Google Contacts or Outlook export it. You see what will happen before anything changes."
            onChange={({ target }) => choose(target.files?.[0])}
          />
        </div>
      )}
      <Notice tone="danger">{problem}</Notice>
      {column !== undefined && !report && (
        <TextField
          label="Column with the addresses"
          hint="Its heading or its letter."
          value={column}
          onChange={({ target }) => setColumn(target.value)}
        />
      )}
      {busy && <Spinner />}
      {report && <Report report={report} />}
      <Row end>
        <Button onClick={onClose}>{report?.committed ? 'Done' : 'Cancel'}</Button>
        {file && column && !report && (
          <Button variant="primary" busy={busy} onClick={() => send(file, true, column)}>
            Preview
          </Button>
        )}
        {file && report && !report.committed && report.added + report.opted_out > 0 && (
          <Button variant="primary" onClick={() => send(file, false, column)}>
            {report.added === 0
              ? 'Record the opt-outs'
              : `Import ${amount(report.added)} ${report.added === 1 ? 'subscriber' : 'subscribers'}`}
          </Button>
        )}
      </Row>
    </Dialog>
  );
}

function Report({
  report: { committed, columns, added, already_subscribed, sample, skipped },
}: {
  report: ImportReport;
}): ReactNode {
  const usedFor = (use: ImportReport['columns'][number]['use']): string =>
    columns.flatMap((column) => (column.use === use ? column.name : [])).join(', ') || 'None found';

  function saveSkipped(): void {
    const text = toCsv(
      [['Row', 'Value', 'Reason'], ...skipped.map(({ row, value, reason }) => [String(row), value, reason])],
      { first: true },
    );
    saveDownload(URL.createObjectURL(new Blob([text], { type: 'text/csv' })), 'skipped-rows.csv');
  }

  return (
    <>
      <dl className={styles.figures}>
        {Object.entries({
          [committed ? 'Added' : 'To add']: added,
          'Already subscribed': already_subscribed,
          Skipped: skipped.length,
        }).map(([label, count]) => (
          <div key={label}>
            <dt className="muted">{label}</dt>
            <dd>{amount(count)}</dd>
          </div>
        ))}
      </dl>
      {!committed && (
        <Facts
          facts={{
            'Addresses from': usedFor('address'),
            'Names from': usedFor('name'),
            'Opt-outs from': usedFor('opt_out'),
            'The first to add':
              sample.map(({ email, name }) => (name ? `${name} (${email})` : email)).join(', ') || 'Nobody',
          }}
        />
      )}
      {skipped.length > 0 && (
        <>
          <DataList label="Skipped rows">
            {skipped.slice(0, SKIPPED_SHOWN).map(({ row, value, reason }) => (
              <DataRow key={`${row} ${value} ${reason}`} title={`Row ${row}: ${value}`} detail={reason} />
            ))}
          </DataList>
          <Row>
            <Button icon={Download} onClick={saveSkipped}>
              Download all skipped rows
            </Button>
          </Row>
        </>
      )}
    </>
  );
}
