import { boot, type Pc, type Program } from "../../index.ts";
import { machineOf } from "../../machine/index.ts";
import { attach, type MountOptions, type Player } from "./attach.ts";

export { hasEnded, type MountOptions, type Player } from "./attach.ts";

/** Boots `program` in `element`, or shows a machine that `boot` or `replay` made. */
export function mount(element: Element, program: Program | Pc, options: MountOptions = {}): Player {
  if (typeof element?.append !== "function") {
    throw new TypeError(`mount needs an element to put the screen in, not ${String(element)}`);
  }
  if (!program) throw new TypeError(`mount needs a program or a machine, not ${String(program)}`);
  const { title, paused, volume, mouse, keys, onChange, ...bootOptions } = options;
  return attach(
    element,
    machineOf(typeof program === "function" ? boot(program, bootOptions) : program),
    options,
  );
}
