import { CsvError, parse } from 'csv-parse/sync';
import { Refusal } from '#core/refusal.ts';
import { tidied } from './cells.ts';

export interface TextRecord {
  readonly line: number;
  /** Without the empty cells at the end. */
  readonly cells: readonly string[];
}

const DELIMITERS = ['\t', ';', ',', '|'];
/** Excel writes this line first to name the delimiter. */
const DELIMITER_LINE = /^"?sep=(.)"?\n/i;
const SAMPLED_LINES = 50;
/** Room for titles and headings, which are not items. */
const SPARE_ROWS = 1000;
/** Twice the rows of a spreadsheet. */
const MOST_LINES = 2 ** 21;
const LONGEST_LINE = 100_000;
/** A sheet's unused rows, which Excel may write to its very end, are skipped and not counted. */
const MOST_QUOTED_BLANKS = 50_000;

/** The delimiter that the most lines have outside quotes, or of equals the one that comes first. */
function delimiterOf(text: string): string {
  const lines = text.replace(/"[^"]*"/g, '').split('\n', SAMPLED_LINES);
  const linesWith = (delimiter: string) => lines.filter((line) => line.includes(delimiter)).length;
  return DELIMITERS.toSorted((a, b) => linesWith(b) - linesWith(a) || text.indexOf(a) - text.indexOf(b))[0] ?? ',';
}

/** The rows of a CSV or text file that hold anything. A file far too long for `maxItems` is not read to its end. */
export function recordsOf(file: string, raw: string, maxItems = Infinity): TextRecord[] {
  const text = raw.replace(/\r\n?/g, '\n');
  const lines = text.replace(DELIMITER_LINE, '\n').split('\n', MOST_LINES + 1);
  if (lines.length > MOST_LINES) throw new Refusal(`${file}: the file has more than ${MOST_LINES} lines.`);
  const tooLong = lines.findIndex(({ length }) => length > LONGEST_LINE);
  if (tooLong >= 0) throw new Refusal(`${file}: line ${tooLong + 1}: It is longer than ${LONGEST_LINE} characters.`);
  const delimiter = DELIMITER_LINE.exec(text)?.[1] ?? delimiterOf(text.trimStart());
  const isBlank = (line: string) => line === '' || line.replaceAll(delimiter, '').trim() === '';
  const records: TextRecord[] = [];
  let [linesRead, blanks] = [0, 0];
  const nextLine = () => {
    while (isBlank(lines[linesRead] ?? 'end')) linesRead++;
    return linesRead + 1;
  };
  const keep = (record: string[], info: { lines: number }) => {
    const cells = record.map(tidied);
    const filled = cells.slice(0, cells.findLastIndex(Boolean) + 1);
    if (filled.length > 0) records.push({ line: nextLine(), cells: filled });
    else if (++blanks > MOST_QUOTED_BLANKS)
      throw new Refusal(`${file}: the file has more than ${MOST_QUOTED_BLANKS} rows that hold only "".`);
    if (records.length > maxItems + SPARE_ROWS)
      throw new Refusal(`${file}: the file has more than ${maxItems} rows, which is the most that the list holds.`);
    linesRead = info.lines;
    return null;
  };
  try {
    // The parser is slow over a row of the wrong length, so blank rows reach it empty, and those at the end not at all.
    const used = lines.slice(0, lines.findLastIndex((line) => !isBlank(line)) + 1);
    parse(used.map((line) => (isBlank(line) ? '' : line)).join('\n'), {
      delimiter,
      record_delimiter: '\n',
      relax_column_count: true,
      relax_quotes: true,
      skip_empty_lines: true,
      trim: true,
      on_record: keep,
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw new Refusal(`${file}: line ${nextLine()}: A quotation mark is not closed, or has text after it.`);
  }
  return records;
}
