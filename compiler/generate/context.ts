/** What the code of all functions shares: the layout, the image, and the names of functions. */

import { ticksFromMs } from "../../machine/io.ts";
import type { Compilation } from "../front/compilation.ts";
import type { ProgramFacts } from "../inspect/moment.ts";
import { deadEnds } from "../link/dead-ends.ts";
import type { Linked } from "../link/link.ts";
import type { Place } from "../messages/diagnostics.ts";
import type { Image } from "../runtime/image.ts";
import type { Routine, Variable } from "../tree/tree.ts";
import { factsOf } from "./facts.ts";
import { type Layout, layOut } from "./layout.ts";
import { NO_PROBES, type Probes } from "./probes.ts";
import { type Style, stylesOf } from "./styles.ts";

export interface Timing {
  pace: number;
  delayScale: number;
}

function indexIn<Item>(indices: Map<Item, number>, item: Item): number {
  if (!indices.has(item)) indices.set(item, indices.size);
  return indices.get(item) ?? 0;
}

export class Context {
  readonly layout: Layout;
  readonly styles: Map<Routine, Style>;
  readonly image: Image;
  readonly facts: ProgramFacts;
  /** The functions that take `...` and may be called through a pointer. */
  readonly variadics: Routine[];
  /** Owed ticks pass once there are this many: a millisecond's worth. */
  readonly due: number;
  /** The functions that may be active many times at once. */
  readonly recursive: Set<Routine>;
  probes: Probes = NO_PROBES;
  private readonly variables = new Map<Variable, number>();
  /** The functions, the natives that are used and those of either whose address is taken, each with its number. */
  readonly functions = new Map<Routine, number>();
  readonly natives = new Map<Routine, number>();
  readonly pointers = new Map<Routine, number>();

  constructor(compilation: Compilation, linked: Linked, timing: Timing) {
    const { libraryVariables, chinese, isForWindows, argv, warnings } = compilation;
    this.variadics = [...linked.addressed].filter(({ type }) => type.variadic);
    this.styles = stylesOf(linked);
    const recursive = [...this.styles].filter(
      ([routine, style]) => style === "driven" || linked.addressed.has(routine),
    );
    this.recursive = new Set(recursive.map(([routine]) => routine));
    this.layout = layOut(linked, new Set([...this.recursive].filter(({ at }) => !at.file.library)));
    const { addresses, heap, stack } = this.layout;
    this.facts = factsOf(compilation, this.layout);
    this.due = ticksFromMs(1) * timing.pace;
    this.image = {
      places: [linked.start.at],
      deadEnds: deadEnds(linked),
      nowarn: warnings.off,
      positions: [],
      edges: [],
      blocks: [],
      natives: [],
      addressed: [],
      start: this.indexOf(linked.start),
      finish: this.indexOf(linked.finish),
      literals: [...addresses].flatMap(([{ bytes }, address]) => (bytes ? [[address, bytes] as const] : [])),
      libraryVariables: new Map(
        [...libraryVariables].map((variable) => [variable.name, addresses.get(variable) ?? 0]),
      ),
      heap,
      stack,
      hasAssembly: [...linked.routines.values()].some(({ body }) => body.assembly),
      chinese,
      isForWindows,
      argv,
      ...timing,
    };
  }

  /** The index by which an error names a place. Inside the library it is -1: the program's latest call. */
  place(at: Place): number {
    return at.file.library ? -1 : this.image.places.push(at) - 1;
  }

  nameOf(routine: Routine): string {
    return routine.native ? `native${indexIn(this.natives, routine)}` : `f${this.indexOf(routine)}`;
  }

  indexOf(routine: Routine): number {
    return indexIn(this.functions, routine);
  }

  /** Whether a call of it may pause. */
  mayPause(routine: Routine): boolean {
    return routine.native ? routine.native.waits : this.styles.get(routine) !== "plain";
  }

  /** The same number for each use of a variable. */
  numberOf(variable: Variable): number {
    return indexIn(this.variables, variable);
  }

  pointerTo(routine: Routine): string {
    return `pointer${indexIn(this.pointers, routine)}`;
  }
}
