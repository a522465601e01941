import { Download, FileText } from 'lucide-react';
import { type ReactNode, useRef } from 'react';
import { downloadReport } from '../../../shared/items/calls.ts';
import { Button, IconButton } from '../../../ui/buttons/button.tsx';
import { notifyError } from '../../../ui/feedback/toast.tsx';
import { FieldNote } from '../../../ui/fields/field.tsx';
import { FilePicker } from '../../../ui/fields/file-picker.tsx';
import { formatSize } from '../../../ui/format.ts';
import { Row } from '../../../ui/layout/layout.tsx';
import styles from '../editor.module.css';
import type { ItemEditor } from '../state/use-item-editor.ts';
import { MomentField } from './moment-field.tsx';

/** The PDF that visitors get, and the date on it. */
export function ReportFile({ editor }: { editor: ItemEditor }): ReactNode {
  const { form, item, reportFile, withSaved } = editor;
  const picker = useRef<HTMLInputElement>(null);
  const file = reportFile.pending === undefined ? item?.file : reportFile.pending;

  return (
    <>
      <fieldset className={styles.group}>
        <legend>PDF</legend>
        <div className={styles.file}>
          <FileText />
          <div>
            <p className="truncate">{file?.name ?? 'Made from the body'}</p>
            <p className="muted">
              {file ? formatSize(file.size) : 'In the company’s colours'}
              {reportFile.pending && ' · not saved yet'}
            </p>
          </div>
          <IconButton
            icon={Download}
            label="Download PDF"
            busy={form.busy}
            onClick={() => withSaved((saved) => downloadReport(saved).catch(notifyError))}
          />
        </div>
        <FilePicker ref={picker} accept=".pdf,application/pdf" onPick={reportFile.choose} />
        <Row>
          <Button onClick={() => picker.current?.click()}>{file ? 'Replace PDF' : 'Upload a PDF'}</Button>
          {file && (
            <Button variant="ghost" onClick={() => reportFile.choose(null)}>
              Remove PDF
            </Button>
          )}
        </Row>
        <FieldNote hint="Up to 25 MB. An uploaded PDF replaces the one made from the body." error={reportFile.error} />
      </fieldset>
      <MomentField form={form} name="date_and_time" label="Report date" hint="Left empty, the day it is published." />
    </>
  );
}
