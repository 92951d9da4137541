/** The address of a file in the editor. It loads on demand, and without the drafts. */

import { EDITOR_ADDRESS } from "../shared/route.ts";
import { type Linked, linkOf, projectOf, type SourceFile } from "./project.ts";

/** It throws if the file is too large for a link. */
export function addressOf(file: SourceFile, options: Partial<Linked>): string {
  const { delayScale = 1 } = options;
  return `${EDITOR_ADDRESS}/${linkOf({ ...projectOf([file]), ...options, delayScale })}`;
}
