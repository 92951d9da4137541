import type { Debugging } from "./debugging.ts";
import type { Lights } from "./pixels/lights.ts";
import type { ProjectRunner } from "./runner.ts";
import type { Workspace } from "./workspace.ts";

/** What each of the editor's panes is given. */
export interface EditorProps {
  workspace: Workspace;
  runner: ProjectRunner;
}

/** What the toolbar, the source and the monitor are given. */
export interface PaneProps extends EditorProps {
  debugging: Debugging;
  lights: Lights;
}
