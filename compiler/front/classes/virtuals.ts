/** The tables of virtual functions. A class shares its own with its first base; later bases keep theirs. */

import * as nodes from "../../tree/nodes.ts";
import type { Expression, Routine, Variable } from "../../tree/tree.ts";
import {
  arrayType,
  type Base,
  INT,
  pointerType,
  type RecordType,
  sameParameters,
  VOID,
} from "../../tree/types.ts";
import { enterFunction } from "../declarations/functions.ts";
import type { Parser } from "../parser.ts";

const ENTRY = pointerType(VOID);

function overrides(routine: Routine, other: Routine): boolean {
  if (routine.name[0] === "~") return other.name[0] === "~";
  return routine.name === other.name && sameParameters(routine.type, other.type);
}

/** A function is virtual if it says so, or if it overrides one that is. */
export function giveSlot(record: RecordType, routine: Routine, saysVirtual: boolean): void {
  const isOverridden = (other: Routine): boolean => overrides(routine, other);
  const inherited = record.virtuals.findIndex(isOverridden);
  const inLaterBase = record.bases.some(({ type, offset }) => offset > 0 && type.virtuals.some(isOverridden));
  if (inherited < 0 && !saysVirtual && !inLaterBase) return;
  routine.slot = inherited >= 0 ? inherited : record.virtuals.length;
  record.virtuals[routine.slot] = routine;
}

function named(routine: Routine): Expression {
  return { kind: "function", at: routine.at, type: routine.type, routine, overloads: [routine] };
}

/** A function that passes its call on to `routine`, with `this` moved by `distance` bytes. */
function thunk(p: Parser, record: RecordType, routine: Routine, distance: number): Routine {
  const { at, type, name } = routine;
  const made: Routine = { name, type, at, owner: record, isMethod: true, implicit: true };
  const body = p.fork(record.scope);
  made.define = () =>
    body.inBlock(() => {
      const unnamed = type.parameters.map((each) => ({ type: each.type }));
      const [{ self, result }, parameters] = enterFunction(body, made, { ...type, parameters: unnamed });
      const operands = parameters.map((each) =>
        each === self
          ? nodes.address(nodes.part(nodes.variableUse(at, each), record, distance))
          : nodes.rawVariable(at, each),
      );
      const callee = named(routine);
      const value: Expression = { kind: "call", at, type: result ? VOID : type.result, callee, operands };
      return { parameters, locals: [], statement: { kind: "return", value } };
    });
  return made;
}

/** The class itself and those of its bases that hold `base`, the nearest to the class first. */
function around(record: RecordType, base: Base): Base[] {
  const holds = ({ type, offset, steps }: Base): boolean =>
    steps <= base.steps && offset <= base.offset && base.offset < offset + type.size;
  return [{ type: record, offset: 0, steps: 0 }, ...record.bases].filter(holds);
}

/** Each part of an object that has a table, with the function for each slot and where that expects `this`. */
function tablesOf(record: RecordType): { base: Base; slots: { routine: Routine; offset: number }[] }[] {
  const places = new Set<number>();
  return [{ type: record, offset: 0, steps: 0 }, ...record.bases].flatMap((base) => {
    const { tableOffset, virtuals } = base.type;
    if (tableOffset === undefined || places.has(base.offset + tableOffset)) return [];
    places.add(base.offset + tableOffset);
    const outer = around(record, base);
    const slots = virtuals.map((virtual) => {
      for (const { type, offset } of outer) {
        const routine = type.virtuals.find(
          (each) => each.owner?.name === type.name && overrides(each, virtual),
        );
        if (routine) return { routine, offset };
      }
      return { routine: virtual, offset: base.offset };
    });
    return [{ base, slots }];
  });
}

/** A function that has no body in this class, which makes the class abstract. */
export function pureIn(record: RecordType): Routine | undefined {
  const hasLaterBases = record.bases.some(({ offset }) => offset > 0);
  const all = hasLaterBases
    ? tablesOf(record).flatMap(({ slots }) => slots.map(({ routine }) => routine))
    : record.virtuals;
  return all.find(({ isPure }) => isPure);
}

/** Points an object at its class's virtual functions. */
export function setTables(p: Parser, object: Expression, record: RecordType): Expression[] {
  const { at } = object;
  record.tables ??= tablesOf(record).map(({ base, slots }) => {
    const table: Variable = { name: "", at, storage: "static", type: arrayType(ENTRY, slots.length) };
    for (const [slot, { routine, offset }] of slots.entries()) {
      if (routine.isPure) continue;
      const entry = offset === base.offset ? routine : thunk(p, record, routine, offset - base.offset);
      const place = nodes.element(nodes.rawVariable(at, table), nodes.number(at, slot, INT), ENTRY);
      p.compilation.constants.push(nodes.assign(place, nodes.address(named(entry))));
    }
    return { table, offset: base.offset + (base.type.tableOffset ?? 0) };
  });
  return record.tables.map(({ table, offset }) =>
    nodes.assign(nodes.part(object, ENTRY, offset), nodes.address(nodes.rawVariable(at, table))),
  );
}
