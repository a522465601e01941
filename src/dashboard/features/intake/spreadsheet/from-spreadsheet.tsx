import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { COMPANY_COLUMNS } from '../../../../api/company-columns.ts';
import { toCsv } from '../../../../api/csv.ts';
import { type Encoding, encodingOptions } from '../../../../api/encodings.ts';
import { saveCsv } from '../../../data/download.ts';
import { t } from '../../../data/language.ts';
import { useUser } from '../../../data/session.ts';
import { useApi } from '../../../data/use-api.ts';
import { Button, ButtonLink } from '../../../ui/buttons/button.tsx';
import { Notice } from '../../../ui/feedback/notice.tsx';
import { Spinner } from '../../../ui/feedback/spinner.tsx';
import { Select, TextField } from '../../../ui/fields/field.tsx';
import { browserTimeZone, timeZoneOptions } from '../../../ui/fields/time-zones.ts';
import { Card, Page, Row } from '../../../ui/layout/layout.tsx';
import { SETTINGS_FROM, useModelOptions } from '../starting-point.ts';
import { ColumnChoices, companiesInWords, RowOutcomes } from './preview.tsx';
import { useSheet } from './use-sheet.ts';

function saveTemplate(): void {
  saveCsv(toCsv([Object.values(COMPANY_COLUMNS).map(({ label }) => label)], { first: true }), 'companies.csv');
}

export function FromSpreadsheet(): ReactNode {
  const user = useUser();
  const partners = useApi('GET partners/', user.is_owner ? {} : null).data?.items ?? [];
  const models = useModelOptions();
  const sheet = useSheet({ time_zone: browserTimeZone, partner_id: user.partner_id });
  const { choices, report, busy, problem, choose } = sheet;
  const newCount = report?.rows.filter(({ outcome }) => outcome === 'new').length ?? 0;
  const disabled = busy === 'onboarding';

  return (
    <Page
      narrow
      title="Onboard from a spreadsheet"
      description="You see what will happen before anything changes. Nobody is mailed."
      actions={
        <Button icon={Download} onClick={saveTemplate}>
          Template
        </Button>
      }
    >
      {report?.committed ? (
        <Card
          title="Done"
          description="Each company’s other answers are under Settings, Profile. Invite its clients under People."
        >
          <RowOutcomes report={report} />
          <Row end>
            <Button onClick={() => sheet.chooseFile()}>Choose another file</Button>
            <ButtonLink variant="primary" href="/admin/clients">
              See all clients
            </ButtonLink>
          </Row>
        </Card>
      ) : (
        <>
          <Card title="The file">
            <TextField
              label="File"
              type="file"
              disabled={disabled}
              hint="CSV or Excel, with a row of headings and a row for each company. Only the name is needed."
              // A browser says nothing when the same file, now corrected, is chosen again.
              onClick={({ currentTarget }) => {
                currentTarget.value = '';
                sheet.chooseFile();
              }}
              onChange={({ target }) => sheet.chooseFile(target.files?.[0])}
            />
            {report?.encoding && (
              <Select
                label="The file’s encoding"
                hint="If the names below look wrong, choose another."
                {...{ disabled, options: encodingOptions(t) }}
                value={choices.encoding ?? report.encoding}
                onChange={({ target }) => choose({ encoding: target.value as Encoding })}
              />
            )}
            {partners.length > 1 && (
              <Select
                label="Partner"
                disabled={disabled}
                options={partners.map(({ id, name }) => ({ value: id, label: name }))}
                value={choices.partner_id}
                onChange={({ target }) => choose({ partner_id: target.value })}
              />
            )}
            <Select
              label="Time zone of rows that have none"
              disabled={disabled}
              options={timeZoneOptions()}
              value={choices.time_zone}
              onChange={({ target }) => choose({ time_zone: target.value })}
            />
            {models.length > 0 && (
              <Select
                {...{ ...SETTINGS_FROM, disabled }}
                options={models}
                value={choices.settings_from ?? ''}
                onChange={({ target }) => choose({ settings_from: target.value || undefined })}
              />
            )}
          </Card>
          <Notice tone="danger" actions={<Button onClick={() => choose({})}>Preview again</Button>}>
            {problem}
          </Notice>
          {busy && !report && <Spinner />}
          {report && (
            <>
              <Card title="Columns">
                <ColumnChoices
                  columns={report.columns}
                  chosen={[choices.column ?? []].flat()}
                  disabled={disabled}
                  onChoose={(column) => choose({ column })}
                />
              </Card>
              <Card title="Preview">
                <RowOutcomes report={report} />
                {newCount > 0 && (
                  <Row end>
                    <Button variant="primary" busy={Boolean(busy)} onClick={sheet.onboard}>
                      Onboard {companiesInWords(newCount)}
                    </Button>
                  </Row>
                )}
              </Card>
            </>
          )}
        </>
      )}
    </Page>
  );
}
