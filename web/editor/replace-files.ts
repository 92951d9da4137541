import type { Phrase } from "../shared/settings.ts";
import type { SourceFile } from "./project.ts";
import type { EditorProps } from "./props.ts";
import { WORDS } from "./words.ts";

/** Puts new versions in the place of some source files and runs them. A notice says so, and offers the old ones back. */
export function replaceFiles({ workspace, runner }: EditorProps, versions: SourceFile[], said: Phrase): void {
  function put(some: SourceFile[]): void {
    const files = workspace
      .current()
      .files.map((file) => some.find(({ name }) => name === file.name) ?? file);
    workspace.change({ files });
    void runner.start(false);
  }
  const old = workspace.current().files.filter((file) => versions.some(({ name }) => name === file.name));
  put(versions);
  workspace.offerUntilEdit(said, { label: WORDS.undo, run: workspace.later(() => put(old)) });
}
