// A spreadsheet takes a cell that begins with one of these signs for a formula, even in quotes. One that splits at
// another separator than the file's would begin a cell in the middle of a name.
const formula = /(?<=^|[,;\t\r\n])(?=[\s"]*[=+\-@＝＋－＠])/gu;

/**
 * A table as a spreadsheet here would save it: where numbers have a decimal comma, semicolons part the cells. The byte
 * order mark tells Excel that it is UTF-8.
 * @param {(string | number)[][]} rows
 * @param {string} [locale] Default: the browser's.
 */
export function csv(rows, locale) {
  const comma = (0.5).toLocaleString(locale).includes(",");
  /** @param {string | number} value */
  const cell = (value) =>
    typeof value === "number"
      ? String(value).replace(".", comma ? "," : ".")
      : `"${value.replace(formula, "'").replaceAll('"', '""')}"`;
  return `\ufeff${rows.map((row) => `${row.map(cell).join(comma ? ";" : ",")}\r\n`).join("")}`;
}
