import type { ItemResults, Results } from '../../../api/contract/insights.ts';
import {
  axisTop,
  describeChange,
  FIGURES,
  type Figure,
  figures,
  formatCount,
  formatDate,
  periodName,
} from '../../../api/figures.ts';
import { renderPages } from '../../platform/pdf/render-pdf.ts';
import { fontFile, MARGIN, MUTED, makeRoom, RULE, type Sheet, TEXT } from '../../platform/pdf/sheet.ts';
import { BODY, writeParagraph } from '../../platform/pdf/text.ts';
import type { Company } from '../companies/tables.ts';

const GAP = 20;
const PANEL_HEIGHT = 128;
const BARS_HEIGHT = 54;
const AXIS_WIDTH = 28;
const COLUMN_WIDTH = 62;
const COLUMNS: Figure[] = ['views', 'leads', 'sign_ups', 'downloads'];
const SMALL = { ...BODY, size: 8.5, color: MUTED, gap: 2 };

const shortDay = (day: string): string => formatDate(day, { month: 'short', day: 'numeric' });

export function renderReport(company: Company, results: Results, logo?: Buffer): Promise<Buffer> {
  const masthead = {
    title: `Results for ${periodName(results.period)}`,
    author: company.name,
    date: `${shortDay(results.from)} to ${shortDay(results.to)}`,
    brandColors: company.profile.brand_colors ?? [],
    logo,
  };
  return renderPages(masthead, (sheet) => {
    const top = sheet.doc.y;
    figures.forEach((figure, index) => {
      drawPanel(sheet, results, figure, index % 2, top + Math.floor(index / 2) * PANEL_HEIGHT);
    });
    sheet.doc.y = top + Math.ceil(figures.length / 2) * PANEL_HEIGHT;

    const { sent, copies, unsubscribed, subscribers_now } = results.newsletter;
    const facts = {
      'Newsletters sent': sent,
      Copies: copies,
      Unsubscribed: unsubscribed,
      'Subscribers today': subscribers_now,
    };
    writeHeading(sheet, 'Newsletter');
    const line = Object.entries(facts).map(([label, count]) => `${label}: ${formatCount(count)}`);
    writeParagraph(sheet, [line.join('  ·  ')], BODY);

    writeItems(sheet, 'Most viewed', results.top_items);
    writeItems(sheet, 'What brought leads', results.lead_sources);

    sheet.doc.y += 12;
    const notes = [
      ...figures.map(
        (figure) =>
          `${FIGURES[figure].label}: ${FIGURES[figure].meaning.replace(/^./, (first) => first.toLowerCase())}.`,
      ),
      `Changes are against the month before. Days are those of ${company.timeZone.replaceAll('_', ' ')}.`,
      company.isSample ? 'This is a sample company, and its figures are fictional.' : '',
    ];
    writeParagraph(sheet, [notes.join(' ')], SMALL);
  });
}

function drawPanel({ doc, colors }: Sheet, results: Results, figure: Figure, column: number, top: number): void {
  const width = (doc.page.width - 2 * MARGIN - GAP) / 2;
  const left = MARGIN + column * (width + GAP);
  const [total, before] = [results.totals[figure], results.previous[figure]];
  doc.font(fontFile()).fontSize(9.5).fillColor(MUTED).text(FIGURES[figure].label, left, top);
  doc.text(describeChange(total, before), left, top + 21, { width, align: 'right' });
  doc
    .font(fontFile({ bold: true }))
    .fontSize(19)
    .fillColor(TEXT)
    .text(formatCount(total), left, top + 12);

  const values = results.series.map(({ counts }) => counts[figure]);
  const highest = axisTop(values);
  const floor = top + 44 + BARS_HEIGHT;
  const plot = { left: left + AXIS_WIDTH, width: width - AXIS_WIDTH };
  doc.font(fontFile()).fontSize(7);
  for (const level of [0, highest]) {
    const y = floor - (level / highest) * BARS_HEIGHT;
    doc.rect(plot.left, y, plot.width, 0.5).fill(RULE);
    doc.fillColor(MUTED).text(formatCount(level), left, y - 4, { lineBreak: false });
  }
  doc.text(shortDay(results.from), plot.left, floor + 4);
  doc.text(shortDay(results.to), plot.left, floor + 4, { width: plot.width, align: 'right' });
  const slot = plot.width / values.length;
  values.forEach((value, index) => {
    const height = (value / highest) * BARS_HEIGHT;
    if (value > 0) doc.rect(plot.left + (index + 0.12) * slot, floor - height, slot * 0.76, height).fill(colors.brand);
  });
}

function writeHeading(sheet: Sheet, text: string): void {
  makeRoom(sheet.doc, 76);
  sheet.doc.y += 8;
  writeParagraph(sheet, [text], { ...BODY, size: 13, bold: true, color: sheet.colors.brand, gap: 4 });
}

function writeItems(sheet: Sheet, title: string, entries: ItemResults[]): void {
  if (entries.length === 0) return;
  const { doc } = sheet;
  const width = doc.page.width - 2 * MARGIN;
  const titleWidth = width - COLUMNS.length * COLUMN_WIDTH;

  function writeRow(name: string, cells: string[], color: string): void {
    makeRoom(doc, 20);
    const { y } = doc;
    doc.font(fontFile()).fontSize(9).fillColor(color);
    doc.text(name, MARGIN, y + 4, { width: titleWidth, height: 12, ellipsis: true });
    cells.forEach((cell, index) => {
      doc.text(cell, MARGIN + titleWidth + index * COLUMN_WIDTH, y + 4, { width: COLUMN_WIDTH, align: 'right' });
    });
    doc.rect(MARGIN, y + 19, width, 0.5).fill(RULE);
    doc.y = y + 20;
  }

  makeRoom(doc, 56 + entries.length * 20);
  writeHeading(sheet, title);
  writeRow(
    'Item',
    COLUMNS.map((figure) => FIGURES[figure].label),
    MUTED,
  );
  for (const { title, counts } of entries)
    writeRow(
      title,
      COLUMNS.map((figure) => formatCount(counts[figure])),
      TEXT,
    );
  doc.y += 10;
}
