/** The firmware. Its parts are files of their own, so that a bundle can take one without the other. */

export { writersOf } from "./dos/writers.ts";
export { firmware } from "./firmware.ts";
export { post } from "./post.ts";
