/** V8's defaults suit one long program. A worker runs hundreds of short ones, each on megabytes of fresh buffers. */

import { setFlagsFromString } from "node:v8";

/** Call it before a worker starts. It changes how fast programs run, and nothing that they do. */
export function tuneEngine(): void {
  // The buffers would otherwise set off a full collection every other program, and each drops optimised code.
  setFlagsFromString("--initial-old-space-size=128");
  // Node 20 optimises a function after a millisecond or so, and most are gone before that pays. Later ones lack the flag.
  if (process.versions.v8.startsWith("11.")) setFlagsFromString("--interrupt-budget=1000000");
}
