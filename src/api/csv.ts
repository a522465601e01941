import Papa from 'papaparse';

/** Rows as Excel opens them: no cell can pass for a formula, and a file's `first` rows begin with a byte-order mark. */
export function toCsv(rows: string[][], { first = false } = {}): string {
  return `${first ? '\ufeff' : ''}${Papa.unparse(rows, { escapeFormulae: /^\s*[=+\-@]|^[\t\r]/ })}\r\n`;
}
