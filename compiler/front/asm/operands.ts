/** An instruction's operands: registers, numbers, C's names, and the assembler's expressions over them. */

import { fail } from "../../messages/diagnostics.ts";
import { characterOf } from "../../source/literals.ts";
import type { Token } from "../../source/tokenize.ts";
import {
  type Immediate,
  type MemoryOperand,
  type Operand,
  type Register,
  registerNamed,
} from "../../tree/assembly.ts";
import { DATA_SEGMENT } from "../../tree/pointers.ts";
import type { Meaning, Scope } from "../../tree/scope.ts";
import type { Expression, Variable } from "../../tree/tree.ts";
import { type Field, isScalar, recordIn, type Type } from "../../tree/types.ts";
import { undeclared, useOf } from "../expressions/names.ts";
import type { Parser } from "../parser.ts";

/** A sum, as far as it has been read. */
interface Sum {
  value: number;
  indices: MemoryOperand["indices"];
  variable?: Variable;
  /** A function. */
  code?: { name: Token; address: Expression };
  /** It follows `offset` or `seg`. */
  part?: "offset" | "seg";
  type?: Type;
  size?: number;
  segment?: number;
  bracketed?: boolean;
}

type Operation = (left: number, right: number) => number;

/** From the loosest to the tightest, with C's spelling beside the assembler's, since macros bring it. */
const LEVELS: [RegExp, Operation][][] = [
  [
    [/^(or|\|)$/i, (a, b) => a | b],
    [/^(xor|\^)$/i, (a, b) => a ^ b],
  ],
  [[/^(and|&)$/i, (a, b) => a & b]],
  [
    [/^<<$/, (a, b) => a << b],
    [/^>>$/, (a, b) => a >> b],
  ],
];
const PRODUCTS: [RegExp, Operation][] = [
  [/^\*$/, (a, b) => a * b],
  [/^\/$/, (a, b) => Math.trunc(a / b)],
  [/^(mod|%)$/i, (a, b) => a % b],
  [/^shl$/i, (a, b) => a << b],
  [/^shr$/i, (a, b) => a >>> b],
];
/** What may come before `ptr`. C's types get there when a program has made a macro of `BYTE` or `WORD`. */
const SIZES: [RegExp, number][] = [
  [/^(byte|(unsigned )?char)$/i, 1],
  [/^(word|unsigned|(unsigned )?(int|short))$/i, 2],
  [/^(dword|(unsigned )?long)$/i, 4],
];
const NUMBERS: [RegExp, radix: number][] = [
  [/^0x([\da-f]+)[ul]*$/i, 16],
  [/^([\da-f]+)h$/i, 16],
  [/^([01]+)b$/i, 2],
  [/^([0-7]+)[oq]$/i, 8],
  [/^(\d+)(d|[ul]*)$/i, 10],
];

const constant = (value: number): Sum => ({ value, indices: [] });

function wrong(at: Token): never {
  return fail(at, "asm-bad-operand", at.text);
}

/** A `const` variable serves as its value wherever only a number will do. */
function folded(sum: Sum): Sum {
  const known = sum.part ? undefined : sum.variable?.value;
  return known === undefined
    ? sum
    : { ...sum, value: sum.value + known, variable: undefined, type: undefined };
}

function numberIn(at: Token, sum: Sum): number {
  const { value, variable, code, indices } = folded(sum);
  return variable || code || indices.length > 0 ? wrong(at) : value;
}

function added(at: Token, ...sums: [Sum, Sum]): Sum {
  const [left, right] = sums.map(folded);
  if (left.variable && right.variable) wrong(at);
  // A function has an address, but no bytes.
  const code = left.code ?? right.code;
  if (code) fail(code.name, "asm-refused", code.name.text, "code");
  return {
    value: left.value + right.value,
    indices: [...left.indices, ...right.indices],
    variable: left.variable ?? right.variable,
    part: left.part ?? right.part,
    type: left.type ?? right.type,
    size: left.size ?? right.size,
    segment: left.segment ?? right.segment,
    bracketed: left.bracketed || right.bracketed,
  };
}

function expression(p: Parser, level = 0): Sum {
  if (level === LEVELS.length) return sum(p);
  let left = expression(p, level + 1);
  for (;;) {
    const operation = LEVELS[level].find(([pattern]) => pattern.test(p.peek().text))?.[1];
    if (!operation) return left;
    const at = p.next();
    left = constant(operation(numberIn(at, left), numberIn(at, expression(p, level + 1))));
  }
}

/** [ `not` ] product { ( `+` | `-` ) product } */
function sum(p: Parser): Sum {
  if (/^not$/i.test(p.peek().text))
    return constant(
      ~numberIn(
        p.next(),
        p.nested(() => sum(p)),
      ),
    );
  let left = product(p);
  while (p.is("+") || p.is("-")) {
    const at = p.next();
    const right = product(p);
    left = added(at, left, at.text === "+" ? right : constant(-numberIn(at, right)));
  }
  return left;
}

function product(p: Parser): Sum {
  let left = unary(p);
  for (;;) {
    const operation = PRODUCTS.find(([pattern]) => pattern.test(p.peek().text))?.[1];
    if (!operation) return left;
    const at = p.next();
    const right = unary(p);
    const [scaled, factor] = right.indices.length > 0 ? [right, left] : [left, right];
    if (at.text === "*" && scaled.indices[0]?.register.size === 4 && scaled.indices.length === 1)
      left = { ...scaled, indices: [{ ...scaled.indices[0], scale: numberIn(at, factor) }] };
    else left = constant(operation(numberIn(at, left), numberIn(at, right)));
    if (!Number.isFinite(left.value)) wrong(at);
  }
}

/** `byte ptr` and its kin. */
function sizeOverride(p: Parser): number | undefined {
  const length = [1, 2].find((ahead) => /^ptr$/i.test(p.peek(ahead).text)) ?? 0;
  const words = Array.from({ length }, (_, i) => p.peek(i).text).join(" ");
  const size = SIZES.find(([pattern]) => pattern.test(words))?.[1];
  if (size) p.position += length + 1;
  return size;
}

/** The size of what a name of this type stands for in an instruction: for an array, of one element. */
function unitOf(type: Type): Type {
  return type.kind === "array" ? unitOf(type.element) : type;
}

function unary(p: Parser): Sum {
  const inner = (): Sum => p.nested(() => unary(p));
  const size = sizeOverride(p);
  if (size) return { ...inner(), size };
  const at = p.peek();
  const word = at.text.toLowerCase();
  const segment = registerNamed(word);
  if (segment?.kind === "segment" && p.is(":", 1)) {
    p.position += 2;
    return { ...inner(), segment: segment.slot };
  }
  // To Borland's assembler `&name` is only the name, and not its address.
  if (p.accept("+") || p.accept("&")) return inner();
  if (p.accept("-")) {
    // In `-2[bx]` the sign is the number's alone.
    const isDisplacement = p.peek().kind === "number" && p.is("[", 1);
    const value = constant(-numberIn(at, isDisplacement ? primary(p) : inner()));
    return isDisplacement ? added(at, value, inner()) : value;
  }
  if (p.accept("~")) return constant(~numberIn(at, inner()));
  // Programs have variables called `offset` and `size`, so such a word is an operator only before its operand.
  const isOperator = /^(offset|seg|high|low|size|sizeof|type|length)$/.test(word);
  const isOwn = p.lookUp(at, false)?.kind === "variable";
  const next = p.peek(1);
  if (!isOperator || !(/^[\w(]/.test(next.text) || (next.text === "[" && !isOwn))) return postfix(p);
  p.next();
  const operand = inner();
  if (word === "high" || word === "low")
    return constant((numberIn(at, operand) >> (word === "high" ? 8 : 0)) & 0xff);
  if (word === "offset" || word === "seg")
    return {
      ...operand,
      value: word === "seg" ? 0 : operand.value,
      part: word,
      bracketed: false,
      segment: undefined,
    };
  const type = operand.type ?? wrong(at);
  const unit = unitOf(type).size;
  return constant(word === "type" ? unit : word === "length" ? type.size / unit : type.size);
}

/** A member is found by its name alone, in any structure, if the type before the dot does not say which. */
function fieldNamed(p: Parser, name: Token, type: Type | undefined): Field {
  const fieldIn = (each?: Type): Field | undefined => {
    const record = each && recordIn(each.kind === "pointer" ? each.target : each);
    return record?.fields.find((field) => field.name === name.text);
  };
  const own = fieldIn(type);
  if (own) return own;
  const found: Field[] = [];
  for (let scope: Scope | undefined = p.scope; scope; scope = scope.outer) {
    if (scope.kind === "library" && found.length > 0) break;
    const named = [...scope.names.values()].map((each) =>
      each.kind === "type" ? each.type : each.kind === "variable" ? each.variable.type : undefined,
    );
    found.push(...[...scope.tags.values(), ...named].flatMap((each) => fieldIn(each) ?? []));
  }
  if (found.some(({ offset }) => offset !== found[0].offset)) fail(name, "asm-ambiguous-member", name.text);
  return found[0] ?? wrong(name);
}

function typeNamed(p: Parser, name: Token): Type | undefined {
  const meaning = p.lookUp(name, false);
  return meaning ? (meaning.kind === "type" ? meaning.type : undefined) : p.scope.findTag(name.text);
}

/** primary { `[` expression `]` | `.` member }. A subscript is added, so it counts bytes. */
function postfix(p: Parser): Sum {
  let left = primary(p);
  for (;;) {
    const at = p.peek();
    const isTyped = p.is(".", 1) && typeNamed(p, at) !== undefined;
    if (p.is("[") || isTyped) left = added(at, left, primary(p));
    else if (!p.accept(".")) return left;
    else if (p.is(".", 1) && typeNamed(p, p.peek()) && !left.type)
      left = { ...left, type: typeNamed(p, p.next()) };
    else {
      const { offset, type } = fieldNamed(p, p.name(), left.type);
      left = { ...left, value: left.value + offset, type };
    }
  }
}

function primary(p: Parser): Sum {
  const at = p.peek();
  if (p.is(";") || p.is(",")) p.missing("expression");
  p.next();
  if (at.text === "(" || at.text === "[") {
    const inner = p.nested(() => expression(p));
    p.expect(at.text === "(" ? ")" : "]");
    return at.text === "(" ? inner : { ...inner, bracketed: true };
  }
  if (at.kind === "number") {
    const [pattern, radix] = NUMBERS.find(([each]) => each.test(at.text)) ?? wrong(at);
    const value = Number.parseInt(at.text.replace(pattern, "$1"), radix);
    return value < 2 ** 32 ? constant(value) : wrong(at);
  }
  if (at.kind === "character") {
    // The assembler puts the first of two characters in the high byte.
    const { value, size } = characterOf(at);
    return constant(size === 1 ? value & 0xff : ((value & 0xff) << 8) | ((value >> 8) & 0xff));
  }
  if (at.kind !== "name") wrong(at);
  const register = registerNamed(at.text);
  if (register) return { value: 0, indices: [{ register, scale: 1 }] };
  if (p.is("this", -1) && p.context?.self) return variableSum(p.context.self);
  if (/^(struct|union)$/.test(at.text)) return { ...constant(0), type: p.scope.findTag(p.name().text) };
  const type = typeNamed(p, at);
  if (type) return { ...constant(0), type };
  if (p.context?.labels.has(at.text)) fail(at, "asm-refused", at.text, "code");
  const meaning = meaningOf(p, at);
  if (!meaning) return /^(@data|dgroup|_data)$/i.test(at.text) ? constant(DATA_SEGMENT) : undeclared(p, at);
  if (meaning.kind === "constant") return constant(meaning.value);
  if (meaning.kind === "functions")
    return { ...constant(0), code: { name: at, address: useOf(p, at, meaning) } };
  const isVariable = meaning.kind === "variable" && meaning.variable.registerOffset === undefined;
  return isVariable ? variableSum(meaning.variable) : wrong(at);
}

/** To an assembler of its own, C's names start with an underscore. */
export function meaningOf(p: Parser, name: Token): Meaning | undefined {
  return p.lookUp(name, true) ?? p.lookUp({ ...name, text: name.text.replace(/^_/, "") }, true);
}

function variableSum(variable: Variable): Sum {
  return { ...constant(0), variable, type: variable.type };
}

/** BX or BP, SI or DI, or one of each; or any two 32-bit registers. */
function isAddressable(registers: Register[]): boolean {
  const slots = registers.map(({ slot }) => slot).sort();
  if (registers.every(({ size }) => size === 4)) return registers.length <= 2;
  return registers.every(({ size }) => size === 2) && /^[35]?[67]?$/.test(slots.join(""));
}

/** `isAddress` says that the instruction wants only its offset, as `lea` does. */
export function operand(p: Parser, isAddress = false): Operand {
  const at = p.peek();
  const register = p.is(",", 1) || p.is(";", 1) ? registerNamed(at.text) : undefined;
  if (register) {
    p.next();
    return register;
  }
  const { value, indices, variable, code, part, type, size, segment, bracketed } = expression(p);
  if (code) {
    if (!isAddress && (!part || bracketed)) fail(code.name, "asm-refused", code.name.text, "code");
    return { kind: "immediate", value, code: { part: part ?? "offset", address: code.address } };
  }
  if (indices.length > 0 && !bracketed) wrong(at);
  if (!isAddressable(indices.map((each) => each.register))) fail(at, "asm-bad-address");
  // A bare number in brackets is still a number, as it is to Borland's and Microsoft's assemblers.
  const isNumber = variable ? part !== undefined && !bracketed : indices.length === 0;
  if (isNumber && segment === undefined && !(bracketed && size))
    return { kind: "immediate", value, of: variable && part && { part, variable } };
  const unit = type && unitOf(type);
  const implied = unit && isScalar(unit) ? unit.size : 0;
  return {
    kind: "memory",
    size: size ?? implied,
    isSized: size !== undefined,
    variable,
    displacement: value,
    indices,
    segment,
  };
}

/** The number that an operand stands for, if it is a `const` variable. */
export function asImmediate(given: Operand): Immediate | undefined {
  const isPlain = given.kind === "memory" && given.indices.length === 0 && given.displacement === 0;
  const value = isPlain ? given.variable?.value : undefined;
  return value === undefined ? undefined : { kind: "immediate", value };
}
