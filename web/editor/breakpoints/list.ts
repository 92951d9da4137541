/** A project's breakpoints, and what edits and clicks do to them. */

import type { LineBreakpoint } from "../../debugger/index.ts";
import { followLines } from "../follow-lines.ts";
import type { Project, SourceFile } from "../project.ts";

/** The breakpoints of `before`, on the lines where they are in `files`. Those of a deleted line go with it. */
export function movedBreakpoints(before: Project, files: SourceFile[]): LineBreakpoint[] {
  return before.files.flatMap((old, index) => {
    const own = before.breakpoints?.filter(({ file }) => file === old.name) ?? [];
    // A file that has been renamed has kept its place and its text.
    const now =
      files.find(({ name }) => name === old.name) ?? (files[index]?.text === old.text && files[index]);
    if (own.length === 0 || !now) return [];
    const moves = followLines(old.text, now.text);
    return own.flatMap((breakpoint) => {
      const line = moves.get(breakpoint.line);
      return line ? [{ ...breakpoint, file: now.name, line }] : [];
    });
  });
}

export function breakpointAt(
  { breakpoints }: Project,
  file: string,
  line: number,
): LineBreakpoint | undefined {
  return breakpoints?.find((each) => each.file === file && each.line === line);
}

/** A line has one breakpoint at most. With no `setting`, it has none afterwards. */
export function withBreakpoint(
  project: Project,
  file: string,
  line: number,
  setting: { condition?: string } | undefined,
): LineBreakpoint[] {
  const old = breakpointAt(project, file, line);
  const others = project.breakpoints?.filter((each) => each !== old) ?? [];
  return setting ? [...others, { file, line, ...setting, enabled: true }] : others;
}
