/** How to save the project that a program was compiled from. The editor leaves it here for any view that shows the run. */

import type { Program } from "../../machine/index.ts";

export const projectSavers = new WeakMap<Program, () => void>();
