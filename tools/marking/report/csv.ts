/** marks.csv: a row for each student. */

import { type Assignment, type StudentMarks, worstRun } from "../marks.ts";

/** Excel reads a file as UTF-8 only if it starts with this. */
const BYTE_ORDER_MARK = "\ufeff";

/** An apostrophe keeps a cell from being a formula. Where the separator is a semicolon, a cell also starts after one. */
function line(cells: string[]): string {
  const safe = cells.map((cell) =>
    cell.replace(/\p{Cc}+/gu, " ").replace(/(^|;)(?=[\s"]*[=+\-@＝＋－＠])/g, "$1'"),
  );
  return `${safe.map((cell) => `"${cell.replaceAll('"', '""')}"`).join(",")}\r\n`;
}

export function csvHead({ inputs }: Assignment): string {
  const names = inputs.map(({ name }) => `input ${name}`);
  return (
    BYTE_ORDER_MARK +
    line(["name", "id", "late", "verdict", ...names, "forbidden", "calls", "program", "why", "notes"])
  );
}

export function csvRow({ name, id = "", late, runs, programs: [program], notes }: StudentMarks): string {
  const verdicts = runs.map(({ verdict }) => verdict);
  const { verdict: worst, why } = worstRun(runs);
  const { forbidden = [], calls = [], name: file = "" } = program ?? {};
  return line([
    name,
    id,
    late ? "late" : "",
    worst,
    ...verdicts,
    forbidden.join(" "),
    calls.join(" "),
    file,
    why,
    notes.join(" "),
  ]);
}
