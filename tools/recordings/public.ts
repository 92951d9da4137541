/** `mode12h/recordings`. What index.ts has besides is for the page and the command line. */

export { load } from "./load.ts";
