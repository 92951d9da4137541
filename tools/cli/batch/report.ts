/** Writes index.html, marks.csv, summary.json and each student's own page, a student at a time. */

import { appendFileSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import {
  type Assignment,
  bestFirst,
  classPage,
  csvHead,
  csvRow,
  ownPage,
  type StudentMarks,
  studentRows,
  type Verdict,
  worstOf,
} from "../../marking/index.ts";
import { say } from "../failure.ts";
import { writeOutput } from "../host-files.ts";
import { digestOf, digestOfFile, type EarlierMarking, isPart } from "./earlier-marking.ts";
import { pathMaker, safeName } from "./names.ts";
import type { BatchResult, Done } from "./run-program.ts";
import type { Submission } from "./submission.ts";

const INDEX = "index.html";
const SHEET = "marks.csv";
/** More names than this in one note are only counted. */
const MAX_NAMED = 8;
/** The files in which Canvas and Moodle keep what was not uploaded. */
const TYPED_IN = new Map([
  ["text.html", "text typed into the course system"],
  ["onlinetext.html", "text typed into the course system"],
  ["link.html", "a link"],
]);

function names(all: string[]): string {
  const more = all.length > MAX_NAMED ? ` and ${all.length - MAX_NAMED} more` : "";
  return all.slice(0, MAX_NAMED).join(", ") + more;
}

function marksOf(submission: Submission, ran: Done[], assignment: Assignment): StudentMarks {
  const { name, id, late, paths, sources, others } = submission;
  const programs = bestFirst(ran.map(({ marks }) => marks));
  const notes = [...submission.notes];
  const [chosen, ...rest] = programs;
  if (chosen && rest.length > 0 && assignment.reference) {
    const told = rest.map(({ name, runs }) => `${name} (${worstOf(runs.map(({ verdict }) => verdict))})`);
    const isTie = rest[0].runs.every(({ verdict }, i) => verdict === chosen.runs[i].verdict);
    notes.push(
      `Of ${programs.length} programs, ${chosen.name} counts: it ${isTie ? "is the latest of those that do best" : "does best"}. Not counted: ${names(told)}.`,
    );
  }
  const used = new Set(ran.flatMap((done) => done.used));
  const unused = [
    ...sources.filter(({ host, hasMain }) => !hasMain && !used.has(host)).map(({ name }) => name),
    ...others,
  ];
  if (chosen && unused.length > 0) notes.push(`Not compiled: ${names(unused)}.`);
  const kinds = others.map((name) => TYPED_IN.get(name) ?? name);
  const held = others.length > 0 ? `There is no C source, only ${names(kinds)}.` : "Nothing was handed in.";
  const why = notes.length > 0 && others.length === 0 ? notes.join(" ") : [held, ...notes].join(" ");
  const runs =
    chosen?.runs ??
    assignment.inputs.map(({ name }) => ({ input: name, verdict: "no-source" as const, why }));
  return { name, id, late, paths, programs, runs, notes: chosen ? notes : [] };
}

function summaryOf({ name, id, late, paths, programs: [program], runs, notes, page }: StudentMarks): object {
  const { file, calls = [], forbidden = [] } = program ?? {};
  const results = runs.map(({ input, verdict, why, picture, difference }) => ({
    input,
    verdict,
    why,
    picture,
    difference,
  }));
  return { name, id, late, paths, program: file, calls, forbidden, results, notes, page };
}

export class Report {
  readonly programs: BatchResult[] = [];
  /** Each student's worst. */
  readonly verdicts: Verdict[] = [];
  /** The sheet of marks. */
  private csv: string;
  private readonly timedOut: string[] = [];
  private readonly students: object[] = [];
  private readonly tags: ReturnType<typeof studentRows>[number]["tags"][] = [];
  /** The digest of each file, by which the next marking knows it. */
  private readonly written: Record<string, string> = {};
  private readonly pagePath = pathMaker();
  private readonly assignment: Assignment;
  private readonly out: string;
  private readonly scratch: string;
  private readonly earlier: EarlierMarking;

  constructor(assignment: Assignment, out: string, scratch: string, earlier: EarlierMarking) {
    this.assignment = assignment;
    this.out = out;
    this.scratch = scratch;
    this.earlier = earlier;
    this.csv = csvHead(assignment);
    for (const { picture } of assignment.inputs) this.record(picture);
  }

  add(submission: Submission, ran: Done[]): void {
    const { assignment, out } = this;
    const student = marksOf(submission, ran, assignment);
    if (assignment.reference) {
      student.page = this.pagePath(
        `students/${safeName([student.name, student.id ?? []].flat().join("_"))}.html`,
      );
      mkdirSync(join(out, "students"), { recursive: true });
      const page = ownPage(student, assignment, (path) => readFileSync(join(out, path), "base64"));
      this.claim(student.page, digestOf(page));
      writeOutput(join(out, student.page), page);
    }
    const pictures = ran.flatMap(({ marks }) => marks.runs).flatMap((run) => [run.picture, run.difference]);
    for (const path of pictures) this.record(path);
    for (const { tags, html } of studentRows(student, assignment)) {
      writeFileSync(this.rowFile(this.tags.length), html);
      this.tags.push(tags);
    }
    if (ran.some(({ isTimedOut }) => isTimedOut)) this.timedOut.push(student.name);
    this.csv += csvRow(student);
    this.students.push(summaryOf(student));
    this.verdicts.push(worstOf(student.runs.map(({ verdict }) => verdict)));
    this.programs.push(...ran.map(({ result }) => result));
  }

  /** The one thing in a verdict that depends on the computer. */
  timeNotices(): string[] {
    if (this.timedOut.length === 0) return [];
    return [
      `This computer's time ran out for ${names(this.timedOut)}. A slow program might finish on a quicker or less busy computer, or with a longer --timeout.`,
    ];
  }

  finish(notices: string[], leftOut: string[]): void {
    const { out, programs, students, tags, written } = this;
    programs.sort((a, b) => a.file.localeCompare(b.file, "en", { numeric: true }));
    const [before, after] = classPage(this.assignment, {
      students: students.length,
      rows: tags,
      notices,
      leftOut,
    });
    const page = join(this.scratch, INDEX);
    writeFileSync(page, before);
    for (const row of tags.keys()) appendFileSync(page, readFileSync(this.rowFile(row)));
    appendFileSync(page, after);
    this.claim(INDEX, digestOfFile(page));
    this.claim(SHEET, digestOf(this.csv));
    writeOutput(
      join(out, "summary.json"),
      `${JSON.stringify({ programs, students, leftOut, notices, written }, null, 2)}\n`,
    );
    renameSync(page, join(out, INDEX));
    // Last, since Windows refuses it while the teacher has the old one open in Excel.
    writeOutput(join(out, SHEET), this.csv);
  }

  /** Call it before a page or the sheet is written. What the teacher has edited in its place is kept. */
  private claim(name: string, digest: string): void {
    for (const notice of this.earlier.keep(name, digest)) say(notice);
    this.written[name] = digest;
  }

  private record(path: string | undefined): void {
    if (path && isPart(path)) this.written[path] = digestOfFile(join(this.out, path));
  }

  private rowFile(row: number): string {
    return join(this.scratch, `${row}.html`);
  }
}
