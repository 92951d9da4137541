/** Function declarations and definitions. Bodies wait until every file's declarations are known. */

import { diagnose, fail } from "../../messages/diagnostics.ts";
import type { Token } from "../../source/tokenize.ts";
import type { Scope } from "../../tree/scope.ts";
import type { Body, Expression, Routine, Statement, Variable } from "../../tree/tree.ts";
import {
  type Access,
  type FunctionType,
  pointerType,
  type RecordType,
  sameParameters,
  sameType,
  typeName,
  VOID,
} from "../../tree/types.ts";
import { classPrologue, overloadsIn } from "../classes/classes.ts";
import { giveSlot } from "../classes/virtuals.ts";
import { parameterVariable } from "../expressions/calls.ts";
import { argumentList } from "../expressions/expressions.ts";
import type { MemberName } from "../expressions/names.ts";
import type { FunctionContext, Parser } from "../parser.ts";
import { endsTooSoon, hasStrayBrace, skipBody, skipRestOfBlock } from "../recovery/skipping.ts";
import { requireKnown } from "../recovery/unknown.ts";
import { resolveGotos } from "../statements/jumps.ts";
import { blockItems } from "../statements/statements.ts";
import { declare } from "./declarations.ts";
import { type Declarator, declarator, parameterType } from "./declarators.ts";
import { type Specifiers, specifiers, startsType } from "./specifiers.ts";
import { addLocal } from "./variables.ts";

type Head = Declarator & { name: MemberName; type: FunctionType };

/** Declares a function, or defines it or a member outside its class. Returns true if a body followed. */
export function functionDeclaration(p: Parser, { words }: Specifiers, head: Head): boolean {
  const { name, record } = head;
  if (!head.type.prototyped && head.type.parameters.length > 0) oldStyleParameters(p, head.type);
  if (p.scope.kind === "file") expectBodyOrEnd(p);
  const defines = p.is("{") || (record !== undefined && p.is(":"));
  if (record && words.has("friend")) return false;
  if (defines && p.scope.kind === "block") {
    fail(name, "nested-function", name.text);
  }
  const routine = record ? declaredMethod(head, record) : freeFunction(p, head, words.has("static"), defines);
  routine.interrupt ||= head.interrupt;
  routine.inline ||= words.has("inline");
  if (defines) definition(p, routine, head, record?.scope ?? p.scope);
  return defines;
}

function lacksBodyBrace(p: Parser): boolean {
  return !p.context && !/^[;,:{}]$/.test(p.peek().text) && p.lacksOpeningBrace;
}

/** Tells a definition with a stray `;`, or with no `{`, from a prototype. */
function expectBodyOrEnd(p: Parser): void {
  if (p.is(";") && p.is("{", 1)) {
    p.next();
    p.report(p.peek(), "block-outside-function");
  } else if (lacksBodyBrace(p) && hasStrayBrace(p)) p.supplyBrace();
}

/** K&R: the declarations between the `)` and the `{`. */
function oldStyleParameters(p: Parser, type: FunctionType): void {
  while (startsType(p)) {
    const common = specifiers(p);
    do {
      const declared = declarator(p, common);
      const name = declared.name ?? p.missing("name");
      const parameter = type.parameters.find((each) => each.name?.text === name.text);
      if (!parameter) fail(name, "not-a-parameter", name.text);
      parameter.type = parameterType(name, declared.type);
    } while (p.accept(","));
    p.expect(";");
  }
}

/** Overloads may differ in `const` alone. */
function sameConstness(a: FunctionType, b: FunctionType): boolean {
  const toConst = ({ parameters }: FunctionType): string =>
    parameters.map(({ type }) => type.kind === "pointer" && Boolean(type.toConst)).join();
  return a.isConst === b.isConst && toConst(a) === toConst(b);
}

function matching(routines: Routine[], type: FunctionType, exactly: boolean): Routine | undefined {
  const alike = routines.filter((routine) => !routine.implicit && sameParameters(routine.type, type));
  return (
    alike.find((routine) => sameConstness(routine.type, type)) ??
    (exactly ? undefined : alike.find(({ define }) => !define))
  );
}

function freeFunction(p: Parser, { name, type }: Head, isStatic: boolean, defines: boolean): Routine {
  const scope = p.scope.global;
  const earlier = scope.names.get(name.text);
  if (earlier?.kind !== "functions") {
    const routines = isStatic || p.inLibrary ? [] : p.compilation.overloadsOf(name.text);
    declare(p, name, { kind: "functions", routines }, scope);
  }
  const meaning = scope.names.get(name.text) as NonNullable<typeof earlier> & { kind: "functions" };
  if (p.scope.kind === "block") p.scope.names.set(name.text, meaning);
  meaning.position = Math.min(meaning.position ?? 0, p.position);
  if (type.prototyped) meaning.prototypedAt = Math.min(meaning.prototypedAt ?? Infinity, p.position);
  const { routines } = meaning;
  p.compilation.budget.spend(name, routines.length);
  const overloads = p.cpp && type.prototyped && name.text !== "main";
  const known = overloads
    ? (matching(routines, type, false) ?? routines.find((each) => !each.type.prototyped))
    : routines[0];
  if (!known) return routines[routines.push({ name: name.text, type, at: name }) - 1];
  if (!sameType(known.type, type)) {
    const isFatal = known.at.file === name.file && p.scope.kind !== "block";
    p.object(isFatal, name, "conflicting-function", name.text, known.at.line);
  }
  // A definition with empty parentheses says nothing of the parameters, so the prototype holds.
  const keepsPrototype = known.type.prototyped && !type.prototyped && type.parameters.length === 0;
  if (defines || (type.prototyped && !known.define && !known.body))
    adoptType(known, keepsPrototype ? { ...known.type, result: type.result } : type);
  return known;
}

/** A later declaration names the parameters, and keeps the default arguments of an earlier one. */
function adoptType(routine: Routine, type: FunctionType): void {
  const earlier = routine.type;
  const parameters = type.parameters.map((each, i) => ({
    ...each,
    fallback: each.fallback ?? earlier.parameters[i]?.fallback,
  }));
  routine.type = { ...type, parameters, prototyped: type.prototyped || earlier.prototyped };
}

/** Constructors, destructors and conversions are written without a result. */
function methodType({ name, type }: Head, record: RecordType): FunctionType {
  const special = name.text === record.name || name.text[0] === "~";
  return { ...type, result: name.converts ?? (special ? VOID : type.result) };
}

function declaredMethod(head: Head, record: RecordType): Routine {
  const { name } = head;
  const meaning = record.scope.names.get(name.text);
  const ordinary = meaning?.kind === "functions" ? meaning.routines : [];
  const routine = matching(name.text === record.name ? record.constructors : ordinary, head.type, false);
  if (!routine) fail(name, "undeclared-method", typeName(record), name.text);
  adoptType(routine, { ...head.type, result: routine.type.result });
  return routine;
}

/** A member function inside its class. Returns true if a body followed. */
export function methodDeclaration(
  p: Parser,
  { words }: Specifiers,
  head: Head,
  record: RecordType,
  access: Access,
): boolean {
  const { name } = head;
  const type = methodType(head, record);
  const isDestructor = name.text[0] === "~";
  if (isDestructor && name.text !== `~${record.name}`) fail(name, "destructor-name", record.name);
  const routines = overloadsIn(p, record, name);
  p.compilation.budget.spend(name, routines.length + record.virtuals.length);
  const isMethod = !words.has("static");
  const routine = matching(routines, type, true) ?? {
    name: name.text,
    type,
    at: name,
    owner: record,
    access,
    isMethod,
  };
  if (!routines.includes(routine)) routines.push(routine);
  if (isDestructor) record.destructor = routine;
  if (name.converts) record.conversions.unshift(routine);
  giveSlot(record, routine, words.has("virtual"));
  if (p.accept("=")) {
    if (routine.slot === undefined || p.next().text !== "0") fail(name, "pure-not-virtual");
    routine.isPure = true;
  }
  if (lacksBodyBrace(p)) p.supplyBrace();
  const defines = p.is("{") || p.is(":");
  // The library's members say so where Borland's are inline.
  routine.inline ||= words.has("inline") || (defines && !p.inLibrary);
  if (defines) definition(p, routine, head, record.scope);
  return defines;
}

function definition(p: Parser, routine: Routine, { name, type }: Head, scope: Scope): void {
  const body = p.fork(scope);
  if (!skipBody(p)) p.compilation.unbalanced.add(routine);
  body.end = p.position;
  if (p.scope.record && !p.context && endsTooSoon(p, body)) {
    p.compilation.unbalanced.add(routine);
    skipRestOfBlock(p);
    p.compilation.errors.keep(diagnose(p.peek(-1), "error", ["extra-brace"]), routine);
  }
  if (routine.define || routine.body) {
    // A header that several files include may define a function in each.
    if (routine.at.file === name.file && routine.at.line === name.line && routine.at.column === name.column)
      return;
    p.report(name, "defined-twice", name.text);
    return;
  }
  routine.at = name;
  routine.define = () => functionBody(body, routine, type);
  if (!p.inLibrary) p.compilation.definitions.push(routine);
}

/** Sets the parser up for a function's body, and returns the variables that receive its arguments. */
export function enterFunction(
  p: Parser,
  routine: Routine,
  type: FunctionType,
): [FunctionContext, Variable[]] {
  const { at } = routine;
  const record = routine.owner && p.scope.outer?.record;
  const hidden = (name: string, target: RecordType, toConst?: boolean): Variable => {
    return { name, type: pointerType(target, { reference: true, toConst }), at, storage: "frame" };
  };
  const { result } = routine.type;
  const context: FunctionContext = { routine, record, locals: [], labels: new Map(), gotos: [] };
  p.context = context;
  if (result.kind === "record") context.result = hidden("", result);
  if (record && routine.isMethod) {
    context.self = hidden("this", record, type.isConst);
    addLocal(p, context.self);
  }
  const declared = type.parameters.map(({ name, type }) => {
    const variable = parameterVariable(name?.text ?? "", name ?? at, type);
    if (name) declare(p, name, { kind: "variable", variable });
    if (name) addLocal(p, variable);
    return variable;
  });
  return [context, [context.result ?? [], context.self ?? [], declared].flat()];
}

/** [ `:` name `(` arguments `)` { `,` ... } ] `{` { declaration | statement } `}` */
function functionBody(p: Parser, routine: Routine, type: FunctionType): Body {
  return p.inBlock(() => {
    const [context, parameters] = enterFunction(p, routine, type);
    const entry: Statement = {
      kind: "evaluate",
      evaluation: { value: classPrologue(p, context, memberInitializers(p)) },
    };
    const statement: Statement = { kind: "block", body: [entry, ...blockItems(p, undefined)] };
    resolveGotos(p);
    return { parameters, locals: context.locals, statement, assembly: context.assembly, end: p.peek(-1) };
  });
}

function memberInitializers(p: Parser): Map<string, { name: Token; args: Expression[] }> {
  const given = new Map<string, { name: Token; args: Expression[] }>();
  if (!p.accept(":")) return given;
  do {
    // Early C++ let the base class's name be left out.
    const name = p.is("(") ? { ...p.peek(), text: p.context?.record?.bases[0]?.type.name ?? "" } : p.name();
    given.set(name.text, { name, args: argumentList(p).map(requireKnown) });
  } while (p.accept(","));
  return given;
}
