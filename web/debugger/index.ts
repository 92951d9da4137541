/** The debugger, for the other views. Its code loads when it is first shown. */

export type { LineBreakpoint, PanelName, Setup, Start } from "./options.ts";
export { DebugView } from "./view.tsx";
