/** Variable declarations: where the variable lives, and what gives it its first value. */

import { fail } from "../../messages/diagnostics.ts";
import type { Token } from "../../source/tokenize.ts";
import { assign, cast, choice, nothing, number, rawVariable, sequence } from "../../tree/nodes.ts";
import { childrenOf, type Expression, type Variable } from "../../tree/tree.ts";
import {
  CHAR,
  isArithmetic,
  isComplete,
  LONG,
  pointerType,
  recordIn,
  sameType,
  typeName,
  VOID,
} from "../../tree/types.ts";
import { destruct, fullExpression } from "../classes/objects.ts";
import { libraryCall } from "../expressions/calls.ts";
import { decayed } from "../expressions/convert.ts";
import { binary } from "../expressions/operators.ts";
import type { Parser } from "../parser.ts";
import { declare } from "./declarations.ts";
import type { Declarator } from "./declarators.ts";
import { initializer } from "./initializers.ts";
import type { Specifiers } from "./specifiers.ts";

type Named = Declarator & { name: Token };

/** Declares a variable and reads its initializer. Returns what must run at this place. */
export function variableDeclaration(
  p: Parser,
  { words }: Specifiers,
  declared: Named,
  ofLoop: boolean,
): Expression[] {
  const given = p.is("=") || p.is("(");
  if (declared.lengthAtRunTime) {
    if (given || words.has("static") || recordIn(declared.type)?.constructors.length) {
      fail(declared.lengthAtRunTime.at, "array-size-not-constant");
    }
    return [arrayOnHeap(p, declared, declared.lengthAtRunTime)];
  }
  const inBlock = p.scope.kind === "block";
  const onlyDeclared = words.has("extern") && !given;
  const variable =
    inBlock && !onlyDeclared ? local(p, declared, words.has("static"), ofLoop) : global(p, words, declared);
  if (onlyDeclared) return [];
  const repeated =
    variable.initialized &&
    variable.at.file === declared.name.file &&
    variable.at.line === declared.name.line;
  if (given && variable.initialized && !repeated) fail(declared.name, "initialized-twice", variable.name);
  const isNew = variable.undefined !== false;
  variable.undefined = false;
  if (given) Object.assign(variable, { initialized: true, at: declared.name });
  const setUp = p.within(declared.record?.scope ?? p.scope, () => firstValue(p, variable));
  if (!isComplete(variable.type) && (inBlock || variable.type.kind !== "array")) {
    const { type } = variable;
    if (type === VOID) fail(declared.name, "void-variable", variable.name);
    if (type.kind === "array") fail(declared.name, "array-without-size", variable.name);
    fail(declared.name, "incomplete-variable", variable.name, typeName(type));
  }
  if (repeated || (!given && !isNew)) return [];
  const destroy = destruct(p, rawVariable(declared.name, variable));
  if (variable.storage === "static") return staticSetUp(p, variable, setUp, destroy);
  if (destroy && p.context) p.context.live = { destroy, outer: p.context.live };
  return setUp ? [setUp] : [];
}

/** `int a[n]` is a reference to a block of the heap, which is freed when its scope ends. */
function arrayOnHeap(p: Parser, declared: Named, length: Expression): Expression {
  const { name, type } = declared;
  p.warn(name, "variable-length-array", name.text);
  const reference = { ...declared, type: pointerType(type, { reference: true }) };
  const block = rawVariable(name, local(p, reference, false, false));
  const size = number(name, type.kind === "array" ? type.element.size : 0, LONG);
  if (p.context)
    p.context.live = {
      destroy: libraryCall(p, name, "free", [cast(block, pointerType(VOID))]),
      outer: p.context.live,
    };
  // Programs that count from 1 use `a[n]` too.
  const count = binary(p, name, "+", length, number(name, 1, LONG));
  return assign(block, libraryCall(p, name, "farcalloc", [count, size]));
}

function firstValue(p: Parser, variable: Variable): Expression | undefined {
  const setUp = fullExpression(p, () => initializer(p, variable) ?? nothing(variable.at));
  if (setUp.kind === "assign" && setUp.right.kind === "number" && variable.isConst && p.cpp) {
    if (isArithmetic(variable.type)) variable.value = setUp.right.value;
  }
  return setUp.kind === "sequence" && setUp.operands.length === 0 ? undefined : setUp;
}

function local(p: Parser, { name, type, isConst }: Named, isStatic: boolean, ofLoop: boolean): Variable {
  const variable: Variable = {
    name: name.text,
    type,
    at: name,
    isConst,
    storage: isStatic ? "static" : "frame",
  };
  const earlier = p.scope.names.get(name.text);
  if (earlier?.kind === "variable" && (ofLoop || earlier.ofLoop)) {
    p.warn(name, "loop-variable-redeclared", name.text);
    p.scope.names.delete(name.text);
  }
  declare(p, name, { kind: "variable", variable, ofLoop });
  addLocal(p, variable);
  return variable;
}

export function addLocal({ context }: Parser, variable: Variable): void {
  if (!context) return;
  context.locals.push(variable);
  context.visible = { variable, outer: context.visible };
}

/** The one variable that every declaration of this name means, in this file or another. */
function global(p: Parser, words: Set<string>, { name, type, isConst, record }: Named): Variable {
  const { externals, globals, libraryVariables } = p.compilation;
  const earlier = (record?.scope ?? p.scope.global).names.get(name.text);
  if (record && earlier?.kind !== "variable") {
    fail(name, "not-static-member", name.text, typeName(record));
  }
  const isPrivate = p.inLibrary || words.has("static") || (p.cpp && isConst && !words.has("extern"));
  const known =
    earlier?.kind === "variable" ? earlier.variable : isPrivate ? undefined : externals.get(name.text);
  const variable = known ?? { name: name.text, type, at: name, isConst, storage: "static", undefined: true };
  if (known && !sameType(known.type, type)) {
    p.object(earlier !== undefined, name, "conflicting-variable", name.text, typeName(known.type));
  }
  if (type.size > variable.type.size) variable.type = type;
  if (!isPrivate && !record) externals.set(name.text, variable);
  if (!record && (p.scope.kind === "block" || earlier?.kind !== "variable")) {
    declare(p, name, { kind: "variable", variable });
  }
  (p.inLibrary ? libraryVariables : globals).add(variable);
  return variable;
}

/** Whether it needs nothing to have run before it. */
function isConstant(node: Expression): boolean {
  if (node.kind === "assign") return isConstant(node.right);
  if (node.kind === "fill" || node.kind === "number") return true;
  if (node.kind === "address") return isFixedPlace(node.operand);
  return ["sequence", "cast", "offset"].includes(node.kind) && childrenOf(node).every(isConstant);
}

function isFixedPlace(node: Expression): boolean {
  if (node.kind === "member") return isFixedPlace(node.operand);
  if (node.kind === "element") return isFixedPlace(node.left) && isConstant(node.right);
  return node.kind === "function" || (node.kind === "variable" && node.variable.storage === "static");
}

function staticSetUp(p: Parser, variable: Variable, setUp?: Expression, destroy?: Expression): Expression[] {
  const { constants, libraryStartUp, startUp, shutDown } = p.compilation;
  const { at } = variable;
  if (!setUp || isConstant(setUp) || p.scope.kind !== "block") {
    if (setUp) (isConstant(setUp) ? constants : p.inLibrary ? libraryStartUp : startUp).push(setUp);
    if (destroy) shutDown.push(destroy);
    return [];
  }
  // A static local is set up the first time that control reaches it.
  const done = rawVariable(at, { name: "", type: CHAR, at, storage: "static" });
  if (destroy) shutDown.push(choice(decayed(done), destroy, nothing(at)));
  return [choice(decayed(done), nothing(at), sequence(at, [assign(done, number(at, 1, CHAR)), setUp]))];
}

/** `union { ... };` declares its members as variables that share a place. */
export function anonymousUnion(p: Parser, { type, words }: Specifiers): void {
  if (type.kind !== "record" || type.keyword !== "union" || type.name !== "") return;
  const at = p.peek(-1);
  const storage = p.scope.kind === "block" && !words.has("static") ? "frame" : "static";
  const alias = rawVariable(at, { name: "", type, at, storage });
  for (const field of type.fields) {
    declare(p, { ...at, text: field.name }, { kind: "variable", variable: { ...field, at, storage, alias } });
  }
}
