// A worker: `monthly-report.ts` runs it in a thread.

import type { Results } from '../../../api/contract/insights.ts';
import {
  axisTop,
  describeChange,
  describeSpan,
  FIGURES,
  type Figure,
  formatCount,
  formatDate,
  formatFigure,
  HEADLINE_FIGURES,
  NEWSLETTER_FIGURES,
  PRESSES,
  periodName,
  presses,
  type ResultTable,
  ROW_HEADINGS,
  reportNote,
  shownFigures,
  signedCommentary,
  tablesOf,
  usesNewsletter,
} from '../../../api/figures.ts';
import { ENGLISH } from '../../../api/messages.ts';
import { t } from '../../platform/languages/current.ts';
import { type Masthead, renderPages } from '../../platform/pdf/pages.ts';
import { MARGIN, MUTED, makeRoom, RULE, type Sheet, TEXT } from '../../platform/pdf/sheet.ts';
import { BODY, writeParagraph } from '../../platform/pdf/text.ts';
import { LINE_HEIGHT, textBox } from '../../platform/pdf/text-box.ts';

export interface ReportSource extends Pick<Masthead, 'author' | 'brandColors' | 'logo'> {
  results: Results;
  timeZone: string;
  isSample: boolean;
}

const GAP = 20;
const PANEL_HEIGHT = 128;
const TOTALS_HEIGHT = 54;
const BARS_HEIGHT = 54;
const AXIS_WIDTH = 36;
const COLUMN_WIDTH = 72;
const GUTTER = 6;
const ROW_PADDING = 5;
const LABEL = { size: 9.5, color: MUTED };
const TOTAL = { size: 19, color: TEXT, bold: true };
const AXIS = { size: 7, color: MUTED };
const SMALL = { ...BODY, size: 8.5, color: MUTED, gap: 2 };

const lookOfTotal = (amount: string): typeof TOTAL => (amount.length > 10 ? { ...TOTAL, size: 13 } : TOTAL);

const shortDay = (day: string): string => formatDate(t, day, { month: 'short', day: 'numeric' });

function explain(figure: Figure): string {
  const { label, meaning } = FIGURES[figure];
  // Only English is known to take a small letter here: German nouns keep their capital.
  const inSentence =
    t.language === ENGLISH.language ? meaning.replace(/^./, (first) => first.toLowerCase()) : t(meaning);
  return t('{label}: {meaning}.', { label: t(label), meaning: inSentence });
}

export function renderReport({ results, timeZone, isSample, ...brand }: ReportSource): Promise<Buffer> {
  const masthead = {
    ...brand,
    title: t('Results for {period}', { period: periodName(t, results.period) }),
    date: describeSpan(t, results),
  };
  const [figures, tables] = [shownFigures(results), tablesOf(t, results)];
  const commentary = results.commentary ? signedCommentary(results.commentary).split(/\s*\n\s*/) : [];
  const notes = [
    ...figures.map(explain),
    t('Days are those of {zone}.', { zone: timeZone.replaceAll('_', ' ') }),
    reportNote(t, isSample),
  ];
  return renderPages(masthead, {
    text: [
      ...commentary,
      formatFigure(t, 'won_value', 0, results),
      ...tables.flatMap(({ rows }) => rows.map(({ name }) => name)),
    ].join('\n'),
    isLeftToRight: true,
    write(sheet) {
      const withTotal = (figure: Figure): Total => [
        t(FIGURES[figure].label),
        formatFigure(t, figure, results.totals[figure], results),
        describeChange(t, figure, results),
      ];
      writeTotals(sheet, HEADLINE_FIGURES.map(withTotal));
      if (commentary.length > 0) writeHeading(sheet, t('Commentary'), TOTALS_HEIGHT);
      for (const paragraph of commentary) writeParagraph(sheet, [paragraph], BODY);
      for (const table of tables.filter(({ comesFirst }) => comesFirst)) writeTable(sheet, results, table);
      writeCharts(
        sheet,
        results,
        figures.filter((figure) => results.totals[figure] > 0),
      );
      if (results.totals.presses > 0) {
        writeHeading(sheet, t('Presses'), TOTALS_HEIGHT);
        writeTotals(
          sheet,
          presses.map((press) => [t(PRESSES[press]), formatCount(t, results.presses[press])]),
        );
      }
      if (usesNewsletter(results)) {
        writeHeading(sheet, t('Newsletter'), TOTALS_HEIGHT);
        writeTotals(
          sheet,
          NEWSLETTER_FIGURES.map(([figure, label]) => [t(label), formatCount(t, results.newsletter[figure])]),
        );
      }
      for (const table of tables.filter(({ comesFirst }) => !comesFirst)) writeTable(sheet, results, table);
      sheet.doc.y += 12;
      writeParagraph(sheet, [notes.join(' ')], SMALL);
    },
  });
}

function writeCharts(sheet: Sheet, results: Results, figures: Figure[]): void {
  const { doc } = sheet;
  if (figures.length > 0) writeHeading(sheet, t('Day by day'), PANEL_HEIGHT);
  for (let first = 0; first < figures.length; first += 2) {
    makeRoom(doc, PANEL_HEIGHT);
    for (const [column, figure] of figures.slice(first, first + 2).entries())
      drawPanel(sheet, results, figure, column, doc.y);
    doc.y += PANEL_HEIGHT;
  }
}

function drawPanel(sheet: Sheet, results: Results, figure: Figure, column: number, top: number): void {
  const { doc, colors } = sheet;
  const width = (doc.page.width - 2 * MARGIN - GAP) / 2;
  const left = MARGIN + column * (width + GAP);
  textBox(sheet, t(FIGURES[figure].label), LABEL, width).draw(left, top);
  const total = formatFigure(t, figure, results.totals[figure], results);
  textBox(sheet, total, lookOfTotal(total), width).draw(left, top + 12);
  textBox(sheet, describeChange(t, figure, results), LABEL, width).draw(left, top + 21, 'right');

  const values = results.series.map(({ counts }) => counts[figure]);
  const highest = axisTop(values);
  const floor = top + 44 + BARS_HEIGHT;
  const plot = { left: left + AXIS_WIDTH, width: width - AXIS_WIDTH };
  for (const level of [0, highest]) {
    const y = floor - (level / highest) * BARS_HEIGHT;
    doc.rect(plot.left, y, plot.width, 0.5).fill(RULE);
    textBox(sheet, formatCount(t, level), AXIS, width).draw(left, y - 4);
  }
  textBox(sheet, shortDay(results.from), AXIS, plot.width).draw(plot.left, floor + 4);
  textBox(sheet, shortDay(results.to), AXIS, plot.width).draw(plot.left, floor + 4, 'right');
  const slot = plot.width / values.length;
  values.forEach((value, index) => {
    const height = (value / highest) * BARS_HEIGHT;
    if (value > 0) doc.rect(plot.left + (index + 0.12) * slot, floor - height, slot * 0.76, height).fill(colors.brand);
  });
}

/** `below` is the height of the content that must stay on the same page as the heading. */
function writeHeading(sheet: Sheet, text: string, below: number): void {
  makeRoom(sheet.doc, 34 + below);
  sheet.doc.y += 8;
  writeParagraph(sheet, [text], { ...BODY, size: 13, bold: true, color: sheet.colors.brand, gap: 4 });
}

type Total = [label: string, amount: string, change?: string];

function writeTotals(sheet: Sheet, totals: Total[]): void {
  const { doc } = sheet;
  const width = (doc.page.width - 2 * MARGIN) / HEADLINE_FIGURES.length;
  const labels = totals.map(([label]) => textBox(sheet, label, LABEL, width - GUTTER));
  // A label may take two lines in some languages.
  const labelHeight = Math.max(...labels.map(({ height }) => height));
  totals.forEach(([, amount, change = ''], index) => {
    const [left, top] = [MARGIN + index * width, doc.y + labelHeight];
    labels[index]?.draw(left, doc.y);
    textBox(sheet, amount, lookOfTotal(amount), width).draw(left, top);
    textBox(sheet, change, { ...LABEL, size: 8.5 }, width).draw(left, top + 24);
  });
  doc.y += TOTALS_HEIGHT + labelHeight - LABEL.size * LINE_HEIGHT;
}

function writeTable(sheet: Sheet, results: Results, table: ResultTable): void {
  const { doc } = sheet;
  const columns = table.columns;
  const width = doc.page.width - 2 * MARGIN;
  const titleWidth = width - columns.length * COLUMN_WIDTH;

  function rowOf(name: string, cells: string[], color: string): { height: number; draw(): void } {
    const look = { size: 9, color };
    const title = textBox(sheet, name, look, titleWidth);
    const boxes = cells.map((cell) => textBox(sheet, cell, look, COLUMN_WIDTH - GUTTER));
    const height = Math.max(...[title, ...boxes].map((box) => box.height)) + 2 * ROW_PADDING;
    function draw(): void {
      const top = doc.y + ROW_PADDING;
      title.draw(MARGIN, top, 'left');
      for (const [index, box] of boxes.entries())
        box.draw(MARGIN + titleWidth + index * COLUMN_WIDTH + GUTTER, top, 'right');
      doc.y += height;
      doc.rect(MARGIN, doc.y - 0.5, width, 0.5).fill(RULE);
    }
    return { height, draw };
  }

  const header = rowOf(
    t(ROW_HEADINGS[table.of]),
    columns.map((figure) => t(FIGURES[figure].label)),
    MUTED,
  );
  const rows = table.rows.map(({ name, counts }) =>
    rowOf(
      name,
      columns.map((figure) => formatFigure(t, figure, counts[figure], results)),
      TEXT,
    ),
  );
  writeHeading(sheet, table.title, header.height + rows.slice(0, 3).reduce((sum, { height }) => sum + height, 0));
  for (const row of rows) {
    const { page } = doc;
    makeRoom(doc, row.height);
    if (row === rows[0] || doc.page !== page) header.draw();
    row.draw();
  }
  doc.y += 10;
}
