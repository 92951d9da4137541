/** Declarators: the stars, brackets and parameter lists around a name. */

import { Memory } from "../../../machine/io.ts";
import { fail, Limit, type Place } from "../../messages/diagnostics.ts";
import type { Token } from "../../source/tokenize.ts";
import type { Expression } from "../../tree/tree.ts";
import {
  arrayType,
  type FunctionType,
  functionType,
  INT,
  isComplete,
  isReference,
  type Parameter,
  type PointerType,
  pointerType,
  type RecordType,
  type Role,
  type Type,
  typeName,
} from "../../tree/types.ts";
import { decayed } from "../expressions/convert.ts";
import { assignment, integerConstant } from "../expressions/expressions.ts";
import {
  type MemberName,
  peekQualifier,
  peekTypeName,
  qualifier,
  undeclared,
  unqualifiedName,
} from "../expressions/names.ts";
import type { Parser } from "../parser.ts";
import { requireKnown } from "../recovery/unknown.ts";
import { peekModifier, type Specifiers, specifiers, startsDeclaration, startsType } from "./specifiers.ts";

export interface Declarator {
  type: Type;
  name?: MemberName;
  /** The class in `Class::name`. */
  record?: RecordType;
  /** The object itself is `const`, not just what it points to. */
  isConst: boolean;
  interrupt: boolean;
  /** The `n` of a local `int a[n]`, where it is no constant. */
  lengthAtRunTime?: Expression;
}

/** One step from the base type towards the declared one. */
type Derivation = (declared: Declarator) => void;

const MAX_OBJECT_SIZE = Memory.VIDEO - Memory.PROGRAM;

export function checkSize(at: Place, size: number): void {
  if (size > MAX_OBJECT_SIZE) fail(at, "object-too-large", size, MAX_OBJECT_SIZE);
}

/** { `*` | `&` | modifier } [ name | `(` declarator `)` ] { `[` size `]` | `(` parameters `)` } */
export function declarator(p: Parser, { type, words }: Specifiers): Declarator {
  const declared: Declarator = { type, isConst: words.has("const"), interrupt: words.has("interrupt") };
  const at = p.peek();
  const outer = p.scope;
  const model = words.has("huge") ? "huge" : words.has("far") ? "far" : undefined;
  for (const derive of derivations(p, declared, model)) derive(declared);
  p.scope = outer;
  if (depthOf(declared.type) > Limit.NESTING) fail(at, "type-too-deep", Limit.NESTING);
  return declared;
}

function depthOf(type: Type): number {
  if (type.kind === "pointer") return depthOf(type.target) + 1;
  if (type.kind === "array") return depthOf(type.element) + 1;
  return type.kind === "function" ? depthOf(type.result) + 1 : 0;
}

function derivations(p: Parser, declared: Declarator, model?: PointerType["model"]): Derivation[] {
  return p.nested(() => {
    const before = pointers(p, declared, model);
    let inner: Derivation[] = [];
    if (startsNestedDeclarator(p)) {
      p.next();
      inner = derivations(p, declared);
      p.expect(")");
    } else if (p.isName() || p.is("operator") || (p.cpp && p.is("~"))) {
      declared.record = qualifier(p);
      if (declared.record && p.is("*")) fail(p.peek(), "unsupported-member-pointer");
      if (p.cpp && p.is("::", 1) && !p.lookUp(p.peek(), true)) undeclared(p, p.peek());
      declared.name = unqualifiedName(p);
      if (declared.record) p.scope = declared.record.scope;
    }
    return [...before, ...suffixes(p, declared).reverse(), ...inner];
  });
}

function startsNestedDeclarator(p: Parser): boolean {
  if (!p.is("(")) return false;
  if (p.is("*", 1) || p.is("&", 1) || p.is("(", 1) || p.is("[", 1)) return true;
  const modifier = peekModifier(p, 1);
  return modifier ? modifier !== "const" && modifier !== "volatile" : p.isName(1) && !peekTypeName(p, 1);
}

function pointers(p: Parser, declared: Declarator, firstModel?: PointerType["model"]): Derivation[] {
  const steps: Derivation[] = [];
  for (let model = firstModel; ; p.next()) {
    const at = p.peek();
    const modifier = peekModifier(p);
    if (modifier === "far" || modifier === "huge") model = modifier;
    else if (modifier === "interrupt") declared.interrupt = true;
    else if (modifier === "const") steps.push((so) => Object.assign(so, { isConst: true }));
    else if (p.is("*") || (p.cpp && p.is("&"))) {
      const kind = { model, reference: at.text === "&" ? true : undefined };
      p.deepen();
      model = undefined;
      steps.push((so) => {
        if (isReference(so.type)) fail(at, "pointer-to-reference");
        so.type = pointerType(so.type, { ...kind, toConst: so.isConst });
        so.isConst = false;
      });
    } else if (!modifier) return steps;
  }
}

function suffixes(p: Parser, declared: Declarator): Derivation[] {
  const steps: Derivation[] = [];
  for (;;) {
    const at = p.peek();
    if (p.accept("[")) {
      const length = p.is("]") ? undefined : arrayLength(p, declared);
      p.expect("]");
      steps.push((so) => Object.assign(so, { type: arrayOf(at, so.type, length) }));
    } else if (p.is("(") && !(declared.name && startsConstructorArguments(p))) {
      const type = parameterList(p);
      steps.push((so) => {
        if (so.type.kind === "array" || so.type.kind === "function") {
          fail(at, "bad-result-type", typeName(so.type));
        }
        so.type = { ...type, result: so.type };
      });
    } else return steps;
    p.deepen();
  }
}

function arrayLength(p: Parser, declared: Declarator): number | undefined {
  const mayVary = p.scope.kind === "block" && p.peek(-2) === declared.name;
  if (!mayVary) return integerConstant(p, "array");
  const at = p.peek();
  const length = decayed(requireKnown(assignment(p)));
  if (length.type.kind !== "integer") fail(at, "array-size-not-integer");
  if (length.kind === "number") return length.value;
  declared.lengthAtRunTime = length;
  return undefined;
}

export function arrayOf(at: Place, element: Type, length?: number): Type {
  if (!isComplete(element)) fail(at, "incomplete-element", typeName(element));
  if (length !== undefined && length < 0) fail(at, "negative-array-size", length);
  checkSize(at, element.size * (length ?? 0));
  return arrayType(element, length);
}

/** `Point a(1, 2)` makes an object; `Point a(int, int)` declares a function. */
function startsConstructorArguments(p: Parser): boolean {
  if (!p.cpp || endsParameters(p, 1) || p.is("...", 1) || startsDeclaration(p, 1)) return false;
  if (startsOldStyleDefinition(p)) return false;
  return (
    !p.isName(1) || peekQualifier(p, 1).length > 0 || p.is("(", 2) || p.lookUp(p.peek(1), true) !== undefined
  );
}

/** `(` names `)`, and then a body or the parameters' declarations. */
function startsOldStyleDefinition(p: Parser): boolean {
  let ahead = 1;
  while (p.isName(ahead) && p.is(",", ahead + 1)) ahead += 2;
  if (p.scope.kind !== "file" || !p.isName(ahead) || !p.is(")", ahead + 1)) return false;
  if (p.is("{", ahead + 2)) return true;
  // An object's missing `;` looks much the same, but the next declaration is then not of one of these names.
  const names = new Set(
    Array.from({ length: ahead }, (_, i) => p.peek(i + 1)).flatMap(({ kind, text }) =>
      kind === "name" ? text : [],
    ),
  );
  for (ahead += 2; startsDeclaration(p, ahead) || p.is("*", ahead); ) ahead++;
  return names.has(p.peek(ahead).text);
}

function endsParameters(p: Parser, ahead = 0): boolean {
  return p.is(")", ahead) || p.is("{", ahead) || (p.is(";", ahead) && p.peek(ahead + 1).first);
}

/** `(` [ `void` | names | parameter { `,` parameter } [ `...` ] ] `)` */
function parameterList(p: Parser): FunctionType {
  const type = functionType(INT);
  p.expect("(");
  if (endsParameters(p)) type.prototyped = p.cpp;
  else if (endsParameters(p, 1) && (p.is("void") || peekTypeName(p)?.type.kind === "void")) p.next();
  else {
    const isBare = p.isName() && (p.is(",", 1) || p.is(")", 1));
    type.prototyped = !isBare || p.lookUp(p.peek(), false)?.kind === "type";
    do {
      if (p.is("...")) break;
      if (type.parameters.length >= Limit.PARAMETERS) fail(p.peek(), "too-many-parameters", Limit.PARAMETERS);
      type.parameters.push(type.prototyped ? parameter(p) : { name: p.name(), type: INT });
    } while (p.accept(","));
    type.variadic = p.accept("...") !== undefined;
    type.restRole = role(p);
  }
  // Without its ) the function is as good as declared, and its body can still be read.
  if (!endsParameters(p)) p.expect(")");
  else if (!p.accept(")")) p.report(p.peek(), ...p.lacking(")"));
  if (p.cpp && p.accept("const")) type.isConst = true;
  type.role = role(p);
  return type;
}

function parameter(p: Parser): Parameter {
  const at = p.peek();
  if (!startsType(p) && !p.isName()) p.missing("parameter");
  if (!startsType(p) && !p.is(",", 1) && !p.is(")", 1)) undeclared(p, at);
  const { type, name } = declarator(p, specifiers(p));
  const marked = role(p);
  const fallback = p.cpp && p.accept("=") ? assignment(p) : undefined;
  // A default argument's temporaries belong to no expression here.
  p.temporaries = [];
  return { name, type: parameterType(name ?? at, type), role: marked, fallback };
}

/** [ `__`role ], in the library's headers */
function role(p: Parser): Role | undefined {
  return p.inLibrary && p.isName() ? (p.next().text.slice(2) as Role) : undefined;
}

/** Arrays and functions are passed as pointers. */
export function parameterType(at: Token, type: Type): Type {
  if (type.kind === "void") fail(at, "void-parameter", at.text);
  if (type.kind === "array") return pointerType(type.element);
  return type.kind === "function" ? pointerType(type) : type;
}

/** specifiers abstract-declarator, as in a cast */
export function typeNameRule(p: Parser): Type {
  const { type, name } = declarator(p, specifiers(p));
  return name ? fail(name, "name-in-type", name.text) : type;
}

/** specifiers { `*` | `&` }, as after `new` or `operator` */
export function conversionType(p: Parser): Type {
  if (!startsType(p)) return p.isName() ? undeclared(p, p.peek()) : p.missing("type");
  const declared: Declarator = { type: specifiers(p).type, isConst: false, interrupt: false };
  for (const derive of p.nested(() => pointers(p, declared))) derive(declared);
  return declared.type;
}
