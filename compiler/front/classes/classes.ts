/** What the compiler adds to a class: implicit members, the table of virtual functions, and the work around bodies. */

import { fail, type Place } from "../../messages/diagnostics.ts";
import type { Token } from "../../source/tokenize.ts";
import * as nodes from "../../tree/nodes.ts";
import type { Expression, Routine } from "../../tree/tree.ts";
import {
  functionType,
  INT,
  isReference,
  LONG,
  pointerType,
  type RecordType,
  recordIn,
  sameType,
  type Type,
  typeName,
  VOID,
} from "../../tree/types.ts";
import { declare } from "../declarations/declarations.ts";
import { enterFunction } from "../declarations/functions.ts";
import { overloadedOperator } from "../expressions/calls.ts";
import type { FunctionContext, Parser } from "../parser.ts";
import { directBases } from "./bases.ts";
import { construct, destruct, forEachObject, fullExpression, initialize } from "./objects.ts";
import { giveSlot, setTables } from "./virtuals.ts";

/** The member functions of one name. Every file that sees the class shares the list. */
export function overloadsIn(p: Parser, record: RecordType, name: Token): Routine[] {
  const isShared = record.name !== "" && record.scope.outer?.kind === "file";
  const fresh = (): Routine[] => (isShared ? p.compilation.overloadsOf(`${record.name}::${name.text}`) : []);
  if (name.text === record.name) {
    if (record.constructors.length === 0) record.constructors = fresh();
    return record.constructors;
  }
  const known = record.scope.names.get(name.text);
  if (known?.kind === "functions") return known.routines;
  const routines = fresh();
  declare(p, name, { kind: "functions", routines, owner: record }, record.scope);
  return routines;
}

/** The base classes and the members, in the order of their construction. */
function partsOf(
  object: Expression,
  record: RecordType,
): { name: string; place: Expression; isBase: boolean }[] {
  const bases = directBases(record).map(({ type, offset }) => ({
    name: type.name,
    place: nodes.part(object, type, offset),
    isBase: true,
  }));
  const members = record.fields.map((field) => ({
    name: field.name,
    place: nodes.member(object, field),
    isBase: false,
  }));
  return [...bases, ...members];
}

/** What a constructor does before its body. For a destructor, it also notes what follows the body. */
export function classPrologue(
  p: Parser,
  context: FunctionContext,
  given: Map<string, { name: Token; args: Expression[] }>,
): Expression {
  const { routine, record, self } = context;
  const { at } = routine;
  const steps: Expression[] = [];
  if (record && self && routine.name === record.name) {
    const object = nodes.variableUse(at, self);
    const setUp = (): Expression => {
      for (const { name, place, isBase } of partsOf(object, record)) {
        const step = construct(p, place, given.get(name)?.args ?? [], isBase);
        if (step) steps.push(step);
        given.delete(name);
      }
      return nodes.sequence(at, steps.splice(0));
    };
    // The arguments were read before this, and so their temporaries are adopted here.
    const earlier = p.temporaries.splice(0);
    const all = fullExpression(p, () => {
      p.temporaries.push(...earlier);
      return setUp();
    });
    steps.push(all, ...setTables(p, object, record));
  } else if (record && self && routine.name[0] === "~") {
    const object = nodes.variableUse(at, self);
    steps.push(...setTables(p, object, record));
    for (const { place } of partsOf(object, record)) {
      const destroy = destruct(p, place);
      if (destroy) context.live = { destroy, outer: context.live };
    }
  }
  for (const { name } of given.values()) {
    fail(name, "not-member-or-base", name.text, record ? typeName(record) : "");
  }
  return nodes.sequence(at, steps);
}

type Work = (p: Parser, context: FunctionContext, object: Expression, other: Expression) => Expression;

function addImplicit(
  p: Parser,
  record: RecordType,
  name: Token,
  result: Type,
  parameters: Type[],
  work: Work,
): Routine {
  const type = functionType(
    result,
    parameters.map((each) => ({ type: each })),
  );
  const routine: Routine = { name: name.text, type, at: name, owner: record, isMethod: true, implicit: true };
  const body = p.fork(record.scope);
  routine.define = () =>
    body.inBlock(() => {
      const [context, variables] = enterFunction(body, routine, type);
      const [object, other = object] = variables.map((variable) => nodes.variableUse(name, variable));
      const value = work(body, context, object, other);
      return { parameters: variables, locals: [], statement: { kind: "return", value } };
    });
  overloadsIn(p, record, name).push(routine);
  return routine;
}

type Copy = (p: Parser, to: Expression, from: Expression) => Expression;

/** Copies one object to another part by part, each part in its own way. */
function copyParts(
  p: Parser,
  record: RecordType,
  object: Expression,
  other: Expression,
  copy: Copy,
): Expression[] {
  const sources = partsOf(other, record);
  return partsOf(object, record).map(({ place }, i) => {
    const from = sources[i].place;
    const inner = recordIn(place.type);
    if (!inner) return nodes.assign(place, from);
    if (inner === place.type) return copy(p, place, from);
    const at: Place = place.at;
    const source = nodes.frameVariable(at, pointerType(inner));
    const step = nodes.assign(source, nodes.offset(source, nodes.number(at, 1, INT)));
    const count = nodes.number(at, place.type.size / inner.size, LONG);
    const loop = forEachObject(nodes.address(place, inner), count, inner, 1, (each) =>
      nodes.sequence(at, [copy(p, each, nodes.dereference(at, source, inner)), step]),
    );
    return nodes.sequence(at, [nodes.assign(source, nodes.address(from, inner)), loop]);
  });
}

function takesOwnClass({ type: { parameters } }: Routine, record: RecordType): boolean {
  const first = parameters[0]?.type;
  if (!first || parameters.slice(1).some(({ fallback }) => !fallback)) return false;
  return sameType(isReference(first) ? first.target : first, record);
}

const constructDefault: Work = (p, context) => classPrologue(p, context, new Map());

const destroyParts: Work = (p, context, { at }) => {
  const steps = [classPrologue(p, context, new Map())];
  for (let { live } = context; live; live = live.outer) steps.push(live.destroy);
  return nodes.sequence(at, steps);
};

const assignPart: Copy = (p, to, from) =>
  overloadedOperator(p, to.at, "=", [to, from]) ?? nodes.assign(to, from);

/** Adds the members that a class needs and does not declare. A plain structure gets none. */
export function completeClass(p: Parser, record: RecordType, at: Token): void {
  const named = (text: string): Token => ({ ...at, text });
  const parts = [...directBases(record), ...record.fields].flatMap(({ type }) => recordIn(type) ?? []);
  const reference = pointerType(record, { reference: true, toConst: true });
  const hasTable = record.tableOffset !== undefined;
  if (!record.destructor && parts.some(({ destructor }) => destructor)) {
    record.destructor = addImplicit(p, record, named(`~${record.name}`), VOID, [], destroyParts);
    giveSlot(record, record.destructor, false);
  }
  const needsConstructor =
    hasTable || record.destructor || parts.some(({ constructors }) => constructors.length > 0);
  if (record.constructors.length === 0 && needsConstructor) {
    addImplicit(p, record, named(record.name), VOID, [], constructDefault);
  }
  if (record.constructors.length > 0 && !record.constructors.some((each) => takesOwnClass(each, record))) {
    addImplicit(p, record, named(record.name), VOID, [reference], (body, _, object, other) =>
      nodes.sequence(at, [
        ...copyParts(body, record, object, other, initialize),
        ...setTables(body, object, record),
      ]),
    );
  }
  const assigners = record.scope.names.get("operator=");
  const hasAssigner =
    assigners?.kind === "functions" && assigners.routines.some((each) => takesOwnClass(each, record));
  if (!hasAssigner && (hasTable || assigners || parts.some(({ scope }) => scope.names.has("operator=")))) {
    addImplicit(p, record, named("operator="), reference, [reference], (body, _, object, other) =>
      nodes.sequence(
        at,
        [...copyParts(body, record, object, other, assignPart), nodes.address(object)],
        reference,
      ),
    );
  }
}
