/** Checks the input that comes with a link or a ZIP. */

import { parseScript } from "../../../machine/index.ts";
import { because, notify } from "../../shared/notices.ts";
import type { Project } from "../project.ts";
import { FILE_WORDS } from "./words.ts";

/** An input that cannot be typed is left out, with a notice of why, so that the program still opens and runs. */
export function withoutBadInput(project: Project): Project {
  const { keys = "", ...rest } = project;
  try {
    parseScript(keys);
    return project;
  } catch (error) {
    notify(because(FILE_WORDS.badInput, error), { kind: "problem" });
    return rest;
  }
}
