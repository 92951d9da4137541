/** The link that opens a run in the editor. It is handed to the student, so it holds only what the run can use. */

import type { Files, ProgramSource } from "../../../machine/index.ts";
import { encodeProgramLink, LinkError } from "../../formats/index.ts";
import { namesFile } from "../project.ts";

/** More than this does not fit in a link, and packing it would take long. */
const MAX_DRIVE_BYTES = 4 * 2 ** 20;

/** Undefined if it is all too large. */
export function editorLink({ files, options }: ProgramSource, drive: Files, keys = ""): string | undefined {
  const text = files.map((file) => file.text).join("\n");
  const isNamed = namesFile(`${text}\n"${keys.split(/\s+/).join('" "')}"`);
  const named = [...drive.keys()].filter((path) => {
    const name = path.slice(path.lastIndexOf("\\") + 1);
    return name !== "" && (isNamed(name) || (/\.chr$/i.test(name) && text.includes("settextstyle")));
  });
  const isNeeded = (path: string): boolean =>
    named.some((each) => each === path || (path.endsWith("\\") && each.startsWith(path)));
  const needed = new Map([...drive].filter(([path]) => isNeeded(path)));
  if ([...needed.values()].reduce((sum, { length }) => sum + length, 0) > MAX_DRIVE_BYTES) return undefined;
  const { pace, delayScale = 1, args } = options as { pace?: number; delayScale?: number; args?: string };
  try {
    return encodeProgramLink({ files, drive: needed, pace, delayScale, args, keys });
  } catch (thrown) {
    if (thrown instanceof LinkError) return undefined;
    throw thrown;
  }
}
