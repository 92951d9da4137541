/** Going between a class and its bases. Only the first base lies at the start of the object. */

import { address, assign, cast, choice, dereference, frameVariable, number, part } from "../../tree/nodes.ts";
import type { Expression } from "../../tree/tree.ts";
import { baseIn, INT, type RecordType, type Type } from "../../tree/types.ts";

/** The object as one of its bases sees it. */
export function basePart(object: Expression, base: Type | undefined): Expression {
  const found = base && baseIn(object.type, base);
  return found?.offset ? part(object, found.type, found.offset) : object;
}

/** A pointer as another type of pointer. Between a class and its base it moves, unless it is null. */
export function repointed(pointer: Expression, to: Type): Expression {
  const { at, type: from } = pointer;
  if (from.kind !== "pointer" || to.kind !== "pointer") return cast(pointer, to);
  const distance = baseIn(from.target, to.target)?.offset ?? -(baseIn(to.target, from.target)?.offset ?? 0);
  if (distance === 0) return cast(pointer, to);
  const kept = frameVariable(at, from);
  const moved = address(part(dereference(at, kept, from.target), to.target, distance));
  return choice(assign(kept, pointer), moved, cast(number(at, 0, INT), to), to);
}

export function directBases({ bases }: RecordType): RecordType["bases"] {
  return bases.filter(({ steps }) => steps === 1);
}
