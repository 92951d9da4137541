/** The page to hand back. It holds its pictures, and of the reference only those. */

import type { Assignment, StudentMarks } from "../marks.ts";
import { html } from "./html.ts";
import { chips, editorAdvice, head, list, type Pictures, programSection } from "./parts.ts";

export function ownPage(
  student: StudentMarks,
  assignment: Assignment,
  base64Of: (path: string) => string,
): string {
  const { name, runs, notes, programs } = student;
  const [program] = programs;
  const image: Pictures = (path, alt) =>
    html`<img src="data:image/png;base64,${base64Of(path)}" alt="${alt}">`;
  return html`${head(name)}<header><h1><bdi>${name}</bdi></h1>
<p class="chips">${chips(runs)}</p></header>
<main>${list(notes)}
${program ? programSection(program, assignment, image) : html`<p>${runs[0].why}</p>`}</main>
<footer>A program made this comparison, and it is not your mark. ${program && editorAdvice(assignment)}</footer>
</html>
`.source;
}
