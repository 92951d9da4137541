/** The debugger, for the other views. Its code loads when it is first shown. */

export type { Bookmark, DebuggerOptions, LineBreakpoint, PanelName, Setup, Spot, Start } from "./options.ts";
export { DebugView } from "./view.tsx";
