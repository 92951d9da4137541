/** Playing a run again, for the page and the command line. */

export { filmRun } from "./film.ts";
export { bootRecording, load } from "./load.ts";
export { fontFor, largeFont, programFor } from "./programs.ts";
