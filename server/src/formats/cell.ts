// A spreadsheet runs a cell that starts with one of these as a formula, unless an apostrophe stands before it.
const FORMULA = /^'*[=+\-@＝＋－＠\t\r]/;

export function guardCell(text: string): string {
  return FORMULA.test(text) ? `'${text}` : text;
}

export function unguardCell(text: string): string {
  return text.startsWith("'") && FORMULA.test(text) ? text.slice(1) : text;
}
