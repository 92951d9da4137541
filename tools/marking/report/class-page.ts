/** index.html: a row for each student. It is made in pieces, so that a large class is never in memory whole. */

import { plural } from "../../formats/index.ts";
import { type Assignment, type ProgramMarks, type Run, type StudentMarks, worstRun } from "../marks.ts";
import { isRight, VERDICTS, type Verdict } from "../verdict.ts";
import { type Html, html } from "./html.ts";
import { chip, chips, editorAdvice, head, label, list, type Pictures, programSection } from "./parts.ts";

const address = (path: string): string => `./${path.split("/").map(encodeURIComponent).join("/")}`;
const image: Pictures = (path, alt) => html`<img src="${address(path)}" alt="${alt}" loading="lazy">`;
const linkedImage: Pictures = (path, alt) => html`<a href="${address(path)}">${image(path, alt)}</a>`;

/** What a row can be found by: its worst verdict, any other fault, and `flagged` for a forbidden call. */
type Tags = (Verdict | "flagged")[];

function thumbnails(run: Run, { inputs }: Assignment): Html {
  const input = inputs.find(({ name }) => name === run.input);
  const paths = {
    "This program": run.picture,
    "The reference": input?.picture,
    "The difference": run.difference,
  };
  const shown = Object.entries(paths).flatMap(([alt, path]) =>
    path && run.picture ? html`<span>${image(path, alt)}</span>` : [],
  );
  const { left = 0, top = 0, size = 1 } = run.closeUp ?? {};
  const [zoom, x, y] = [1 / size, -100 * left, -100 * top].map((number) => number.toFixed(2));
  const closeUp = `scale(${zoom}) translate(${x}%, ${y}%)`;
  return html`<span class="thumbs" style="--close-up: ${closeUp}">${shown}</span>`;
}

function otherSection(program: ProgramMarks, assignment: Assignment): Html {
  const verdicts = program.runs.map(({ verdict }) => html`${chip(verdict)} `);
  return html`<details><summary>Also handed in: <bdi>${program.name}</bdi> ${verdicts}</summary>
${programSection(program, assignment, linkedImage)}</details>`;
}

function row(
  student: StudentMarks,
  [program, ...others]: ProgramMarks[],
  assignment: Assignment,
): { tags: Tags; html: string } {
  const { name, id, late, notes, page, paths } = student;
  const runs = program?.runs ?? student.runs;
  const verdicts = runs.map(({ verdict }) => verdict);
  const worst = worstRun(runs);
  const forbidden = program?.forbidden ?? [];
  const tags: Tags = [
    ...new Set(verdicts.filter((verdict) => verdict === worst.verdict || !isRight(verdict))),
    ...(forbidden.length > 0 ? (["flagged"] as const) : []),
  ];
  const about = [
    id,
    program?.name,
    late && "late",
    others.length > 0 && plural(others.length, "other program"),
  ];
  const flag = forbidden.length > 0 && html`<span class="chip flagged">calls ${forbidden.join(", ")}</span>`;
  const otherSections = others.map((other) => otherSection(other, assignment));
  const made = html`<details class="student ${worst.verdict}" data-has="${tags.join(" ")}"><summary>
<span><strong><bdi>${name}</bdi></strong><small>${about.filter(Boolean).join(" · ")}</small></span>
<span><span class="chips">${chips(runs)}${flag}</span><small>${worst.why}</small></span>
${thumbnails(worst, assignment)}</summary><div>
${page && html`<p><a href="${address(page)}">The page to hand back</a></p>`}${list(notes)}
${program && programSection(program, assignment, linkedImage)}${otherSections}
<details><summary>${plural(paths.length, "file")} in the download</summary>${list(paths)}</details>
</div></details>\n`;
  return { tags, html: made.source };
}

/** With no reference no program is better than another, so each has a row. */
export function studentRows(student: StudentMarks, assignment: Assignment): { tags: Tags; html: string }[] {
  const { programs } = student;
  if (assignment.reference || programs.length === 0) return [row(student, programs, assignment)];
  return programs.toReversed().map((program) => row(student, [program], assignment));
}

/** What comes before the rows, and after them. */
export function classPage(
  assignment: Assignment,
  {
    students,
    rows,
    notices,
    leftOut,
  }: { students: number; rows: Tags[]; notices: string[]; leftOut: string[] },
): [string, string] {
  const { title, reference, inputs, forbid } = assignment;
  const filters = [...VERDICTS, "flagged" as const].map((tag) => {
    const count = rows.filter((tags) => tags.includes(tag)).length;
    const words = tag === "flagged" ? "forbidden call" : label(tag);
    const button = html`<input type="radio" name="show" id="${tag}">`;
    return count > 0 && html`${button}<label for="${tag}" class="${tag}">${words} ${count}</label>`;
  });
  const facts = [
    plural(students, "student"),
    reference && `compared with ${reference} on ${plural(inputs.length, "input")}`,
    forbid.length > 0 && `ruled out: ${forbid.join(", ")}`,
  ];
  const nobodys = html`<details class="notice">
<summary>${plural(leftOut.length, "file")} of no student's</summary>${list(leftOut)}</details>`;
  const columns = ["Student", "Reference", "Difference"].map((title) => html`<span>${title}</span>`);
  const before = html`${head(title)}<header><h1>${title}</h1>
<p>${facts.filter(Boolean).join(" · ")} · <a href="./marks.csv">marks.csv</a></p>
<p>${reference && "A verdict is advice: open a row to see why. "}${editorAdvice(assignment)}</p></header>
${notices.map((notice) => html`<p class="notice">${notice}</p>`)}
${leftOut.length > 0 && nobodys}
<input type="radio" name="show" id="all" checked><label for="all">all ${rows.length}</label>${filters}
${reference && html`<div class="thumbs columns">${columns}</div>`}
<main>\n`;
  return [before.source, "</main>\n</html>\n"];
}
