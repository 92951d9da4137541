/** Takes an example of the manual to the editor. It loads on demand. */

import { EDITOR_ADDRESS, go } from "../shared/route.ts";
import { reference } from "./help/library/index.ts";
import { linkOf, projectOf } from "./project.ts";

/** A whole program in C or C++, or an example of the library's reference, which is made into one. */
export type ExampleKind = "c" | "cpp" | "example";

export function openExample(text: string, kind: ExampleKind): void {
  const file =
    kind === "example"
      ? reference.programOf({ example: text })
      : { name: `example.${kind}`, text: `${text}\n` };
  go(`${EDITOR_ADDRESS}/${linkOf(projectOf([file]))}`);
}
