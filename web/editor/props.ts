import type { ProjectRunner } from "./runner.ts";
import type { Workspace } from "./workspace.ts";

/** What each of the editor's panes is given. */
export interface EditorProps {
  workspace: Workspace;
  runner: ProjectRunner;
}
