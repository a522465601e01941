import { wcagContrast } from 'culori';
import { escapeHtml } from '../../../api/html.ts';
import { inLanguage, t } from '../languages/current.ts';
import { directionOfText, ownDirection, runningAs } from './direction.ts';
import type { Mail } from './mailer.ts';

export interface Link {
  label: string;
  url: string;
}

/** Whom a letter appears to come from. */
export interface Letterhead {
  name: string;
  /** As `#rrggbb`. */
  color?: string | null;
  logoUrl?: string | null;
}

/** Every part is plain text, and is escaped here. */
export interface Letter {
  from: Letterhead;
  subject: string;
  /** The subject, unless given. */
  heading?: string;
  paragraphs: string[];
  /** Set large, to be shown or copied. */
  code?: string;
  facts?: Record<string, string | Link>;
  button?: Link;
  /** Small print, and links below it. */
  footnote?: string;
  footerLinks?: Link[];
}

export const TRIBUTARY: Letterhead = { name: 'Tributary' };

/** In pixels, within the frame. */
export const MAIL_TEXT_WIDTH = 504;

const ACCENT = '#0b6b76';
const INK = '#161c1f';
const MUTED = '#566168';
const FONT = "font-family:-apple-system,'Segoe UI',Helvetica,Arial,sans-serif";
const LAYOUT = 'role="presentation" cellpadding="0" cellspacing="0"';

type WrittenLetter = Pick<Mail, 'subject' | 'html' | 'text' | 'fromName'>;

/** A short mail with one thing to do, as HTML and as text. `write` runs in the reader's language, never the sender's. */
export function writeLetter(language: string, write: () => Letter): WrittenLetter {
  return inLanguage(language, () => layOut(write()));
}

function layOut(letter: Letter): WrittenLetter {
  const { from, subject, heading = subject, paragraphs, code, facts = {}, button, footnote, footerLinks = [] } = letter;
  const factRows = Object.entries(facts).filter(([, value]) => value);
  const spelledOut = ({ label, url }: Link): string => `${label}: ${url}`;
  const text = [
    heading,
    ...paragraphs,
    code,
    factRows.map(([label, value]) => `${label}: ${typeof value === 'string' ? value : value.label}`).join('\n'),
    button && spelledOut(button),
    footnote,
    footerLinks.map(spelledOut).join('\n'),
  ];
  const body = [
    `<h1${runningAs(heading)} style="margin:0 0 16px;font-size:22px;line-height:1.3">${escapeHtml(heading)}</h1>`,
    ...paragraphs.map(
      (paragraph) => `<p${runningAs(paragraph)} style="margin:0 0 16px">${withLineBreaks(paragraph)}</p>`,
    ),
    code
      ? `<p style="margin:0 0 20px;padding:16px;border:2px dashed ${from.color ?? ACCENT};border-radius:8px;font:700 26px/1.2 Menlo,Consolas,monospace;letter-spacing:2px;text-align:center">${escapeHtml(code)}</p>`
      : '',
    ...factRows.map(
      ([label, value]) => `<p style="margin:0 0 8px"><b>${escapeHtml(label)}:</b> ${factHtml(value)}</p>`,
    ),
    button ? mailButton(button, from) : '',
  ];
  return {
    subject,
    fromName: from === TRIBUTARY ? undefined : from.name,
    text: `${text.filter(Boolean).join('\n\n')}\n`,
    html: mailPage(letter, body.join('\n')),
  };
}

function factHtml(fact: string | Link): string {
  const text = typeof fact === 'string' ? fact : fact.label;
  // Set apart, so that a value which runs the other way keeps its own order.
  const dir = directionOfText(text) === ownDirection() ? '' : ` dir="${directionOfText(text)}"`;
  if (typeof fact !== 'string') return `<a${dir} href="${escapeHtml(fact.url)}">${escapeHtml(text)}</a>`;
  return dir ? `<span${dir}>${escapeHtml(text)}</span>` : escapeHtml(text);
}

function withLineBreaks(text: string): string {
  return escapeHtml(text).replaceAll('\n', '<br>');
}

function buttonColors({ color }: Letterhead): { background: string; text: string } {
  const background = color ?? ACCENT;
  return { background, text: wcagContrast(background, '#fff') >= 4.5 ? '#ffffff' : '#000000' };
}

/** For a button on a page. */
export function buttonStyle(from: Letterhead): string {
  const { background, text } = buttonColors(from);
  return `display:inline-block;padding:12px 20px;border-radius:6px;background:${background};color:${text};font-weight:600;text-decoration:none`;
}

/** A button in mail is a link in a table's one cell, since Outlook gives a link no padding. */
export function buttonParts(from: Letterhead): { cell: string; link: string } {
  const { background, text } = buttonColors(from);
  return {
    cell: `border-radius:6px;background:${background};mso-padding-alt:12px 20px`,
    link: `display:inline-block;padding:12px 20px;color:${text};font-weight:600;text-decoration:none`,
  };
}

export function mailButton({ label, url }: Link, from: Letterhead): string {
  const { cell, link } = buttonParts(from);
  return `<table ${LAYOUT}><tr><td style="padding-top:24px"><table ${LAYOUT}><tr><td class="button" style="${cell}"><a href="${escapeHtml(url)}" style="${link}">${escapeHtml(label)}</a></td></tr></table></td></tr></table>`;
}

/** A line between the parts of a mail. Outlook keeps the space only around a cell. */
export const MAIL_RULE = `<table ${LAYOUT} width="100%"><tr><td class="line" height="24" style="border-bottom:1px solid #e4e7e9"></td></tr><tr><td height="28"></td></tr></table>`;

/** Outlook for Windows would scale pictures apart from text, and falls back to Times after a font that it lacks. */
const FOR_OUTLOOK =
  '<!--[if mso]><xml><o:OfficeDocumentSettings><o:PixelsPerInch>96</o:PixelsPerInch></o:OfficeDocumentSettings></xml><style>td,th,p,li,div,a,h1,h2,h3,h4,h5{font-family:"Segoe UI",Arial,sans-serif!important}</style><![endif]-->';

/** For programs that ask the mail. Gmail and Outlook turn the colours themselves, so each background has a text colour. */
const DARK = `<style>@media (prefers-color-scheme:dark){${[
  '.page{background:#111517!important}',
  '.card{background:#1d2326!important}',
  '.tint{background:#2a3236!important}',
  '.card a{color:#8fd0ff}',
  '.ink{color:#e8ecee!important}',
  '.muted{color:#a9b4ba!important}',
  '.line{border-color:#3d474c!important}',
  '.button{box-shadow:0 0 0 1px #ffffff40}',
].join('')}}</style>`;

/** The frame around every mail. Tables and inline styles are all that mail programs agree on. */
export function mailPage(
  { from, subject, footnote = '', footerLinks = [] }: Pick<Letter, 'from' | 'subject' | 'footnote' | 'footerLinks'>,
  bodyHtml: string,
): string {
  const name = escapeHtml(from.name);
  const sender = from.logoUrl
    ? `<img src="${escapeHtml(from.logoUrl)}" alt="${name}" height="40" style="max-width:100%;object-fit:contain">`
    : name;
  const links = footerLinks.map(
    ({ label, url }) => `<a href="${escapeHtml(url)}" class="muted" style="color:${MUTED}">${escapeHtml(label)}</a>`,
  );
  return `<!doctype html>
<html lang="${t.language}" xmlns:o="urn:schemas-microsoft-com:office:office">
<head><meta charset="utf-8"><meta name="viewport" content="width=device-width"><meta name="color-scheme" content="light dark"><title>${escapeHtml(subject)}</title>
${FOR_OUTLOOK}
<style>@media (max-width:480px){.card{padding:20px!important}}</style>
${DARK}</head>
<body class="page" style="margin:0;background:#f4f5f6">
<table ${LAYOUT} width="100%"><tr><td class="page" style="padding:24px 12px;background:#f4f5f6">
<!--[if mso]><table ${LAYOUT} align="center" width="560"><tr><td><![endif]-->
<table ${LAYOUT} dir="${ownDirection()}" align="center" width="100%" style="max-width:560px;table-layout:fixed;${FONT};font-size:16px;line-height:1.55;overflow-wrap:anywhere">
<tr><td${runningAs(from.name)} class="ink" style="padding:0 4px 16px;color:${INK};font-size:18px;font-weight:700">${sender}</td></tr>
<tr><td class="card ink" style="padding:28px;border-top:4px solid ${from.color ?? ACCENT};border-radius:8px;background:#ffffff;color:${INK}">
${bodyHtml}
</td></tr>
<tr><td${runningAs(footnote)} class="muted" style="padding:16px 4px;color:${MUTED};font-size:13px">${[withLineBreaks(footnote), links.join(' · ')].filter(Boolean).join('<br>')}</td></tr>
</table>
<!--[if mso]></td></tr></table><![endif]-->
</td></tr></table>
</body>
</html>`;
}
