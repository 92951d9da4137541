/** The debugger, for the other views. Its code loads when it is first shown. */

export { DebugView } from "./view.tsx";
