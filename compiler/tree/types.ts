/** C's types with Turbo C's sizes. A C++ reference is a pointer that is marked as one. */

import type { Place } from "../messages/diagnostics.ts";
import type { Scope } from "./scope.ts";
import type { Expression, Routine, Variable } from "./tree.ts";

export interface VoidType {
  kind: "void";
  name: string;
  size: number;
}

export interface IntegerType {
  kind: "integer";
  name: string;
  size: number;
  signed: boolean;
  /** An enumeration's names, by value. */
  enumerators?: Map<number, string>;
}

export interface RealType {
  kind: "real";
  name: string;
  size: number;
}

export interface PointerType {
  kind: "pointer";
  size: number;
  target: Type;
  /** Every pointer is far. One that says so may point at address 0; a huge one crosses segments. */
  model?: "far" | "huge";
  reference?: boolean;
  toConst?: boolean;
}

export interface ArrayType {
  kind: "array";
  size: number;
  element: Type;
  length?: number;
}

/**
 * What a library function does with an argument, where the compiler has to know. A prototype says it after
 * the parameter, with two underscores: `int printf(const char *format __printf, ...)`.
 */
export type Role =
  /** The format for the arguments that follow. */
  | "printf"
  | "scanf"
  /** A time to wait. */
  | "milliseconds"
  /** Where `setjmp` saves the place of its call. */
  | "context"
  /** Filled with text that is read or formatted, with a copy of a string, or with an image. */
  | "text"
  | "copy"
  | "image"
  /** A block that goes back to the heap. */
  | "freed"
  /** Pairs of coordinates, as many as the argument before says. */
  | "points"
  /** These follow the `)`: the function never returns, is of use only for its result, or gives a rectangle's bytes. */
  | "noreturn"
  | "pure"
  | "imagesize";

export type Name = Place & { text: string };

export interface Parameter {
  name?: Name;
  type: Type;
  role?: Role;
  fallback?: Expression;
}

export interface FunctionType {
  kind: "function";
  size: number;
  result: Type;
  parameters: Parameter[];
  variadic: boolean;
  /** The role of each argument that stands for `...`. */
  restRole?: Role;
  role?: Role;
  /** False for `f()` in C and for a K&R definition: calls are then not checked. */
  prototyped: boolean;
  /** A `const` member function. */
  isConst?: boolean;
}

export type Access = "public" | "protected" | "private";

export interface Field {
  name: string;
  type: Type;
  offset: number;
  bits?: { shift: number; width: number };
}

/** A base class, where it lies in the object, and how many steps of inheritance lead up to it. */
export interface Base {
  type: RecordType;
  offset: number;
  steps: number;
  isVirtual?: boolean;
}

/** A struct, union or class. */
export interface RecordType {
  kind: "record";
  keyword: string;
  name: string;
  size: number;
  complete: boolean;
  fields: Field[];
  scope: Scope;
  /** How many records lie inside each other here, bases included. */
  depth: number;
  /** Every base, direct or not. Each is followed by its own. */
  bases: Base[];

  constructors: Routine[];
  destructor?: Routine;
  conversions: Routine[];
  /** The virtual functions by slot, where the pointer to their table lies, and the tables once needed. */
  virtuals: Routine[];
  tableOffset?: number;
  tables?: { table: Variable; offset: number }[];
  /** The names of friend classes and functions. */
  friends: Set<string>;
}

export type ArithmeticType = IntegerType | RealType;
export type Type = VoidType | ArithmeticType | PointerType | ArrayType | FunctionType | RecordType;

function integer(name: string, size: number, signed: boolean): IntegerType {
  return { kind: "integer", name, size, signed };
}

export const VOID: VoidType = { kind: "void", name: "void", size: 0 };
export const BOOL = integer("bool", 1, false);
export const CHAR = integer("char", 1, true);
const SIGNED_CHAR = integer("signed char", 1, true);
export const UNSIGNED_CHAR = integer("unsigned char", 1, false);
const SHORT = integer("short", 2, true);
const UNSIGNED_SHORT = integer("unsigned short", 2, false);
export const INT = integer("int", 2, true);
export const UNSIGNED = integer("unsigned", 2, false);
export const LONG = integer("long", 4, true);
export const UNSIGNED_LONG = integer("unsigned long", 4, false);
export const FLOAT: RealType = { kind: "real", name: "float", size: 4 };
export const DOUBLE: RealType = { kind: "real", name: "double", size: 8 };
export const LONG_DOUBLE: RealType = { kind: "real", name: "long double", size: 10 };

export const POINTER_SIZE = 4;
export const SEGMENT_SIZE = 0x10000;

/** The type that words such as `unsigned long` make, if they go together. */
export function basicType(words: string[]): Type | undefined {
  const has = (word: string): boolean => words.includes(word);
  const main = words.filter((word) => !/^(short|long|signed|unsigned)$/.test(word));
  if (main.length > 1 || (has("signed") && has("unsigned"))) return undefined;
  if (has("void")) return VOID;
  if (has("__bool")) return BOOL;
  if (has("float")) return has("long") ? DOUBLE : FLOAT;
  if (has("double")) return has("long") ? LONG_DOUBLE : DOUBLE;
  if (has("char")) return has("unsigned") ? UNSIGNED_CHAR : has("signed") ? SIGNED_CHAR : CHAR;
  if (has("short")) return has("unsigned") ? UNSIGNED_SHORT : SHORT;
  if (has("long")) return has("unsigned") ? UNSIGNED_LONG : LONG;
  return has("unsigned") ? UNSIGNED : INT;
}

export function pointerType(target: Type, more?: Partial<PointerType>): PointerType {
  return { kind: "pointer", size: POINTER_SIZE, target, ...more };
}

export function arrayType(element: Type, length?: number): ArrayType {
  return { kind: "array", size: element.size * (length ?? 0), element, length };
}

export function functionType(result: Type, parameters: Parameter[] = []): FunctionType {
  return { kind: "function", size: 0, result, parameters, variadic: false, prototyped: true };
}

export function isArithmetic(type: Type): type is ArithmeticType {
  return type.kind === "integer" || type.kind === "real";
}

export function isScalar(type: Type): type is ArithmeticType | PointerType {
  return isArithmetic(type) || type.kind === "pointer";
}

export function isReference(type: Type): type is PointerType & { reference: true } {
  return type.kind === "pointer" && type.reference === true;
}

/** A pointer to data that has 16 bits in Turbo C's default model, and so fits in an `int`. */
export function fitsIn(pointer: Type, integer: Type): boolean {
  const isNear = pointer.kind === "pointer" && !pointer.model && pointer.target.kind !== "function";
  return isNear && integer.kind === "integer" && integer.size === 2;
}

/** A pointer to characters, numbers, `void` or a structure of those, as opposed to a link in a list. */
export function pointsToPlainData(type: Type): type is PointerType {
  if (type.kind !== "pointer") return false;
  const { target } = type;
  return target.kind === "record"
    ? target.fields.every((field) => field.type.kind !== "pointer")
    : isArithmetic(target) || target.kind === "void";
}

export function isComplete(type: Type): boolean {
  if (type.kind === "array") return type.length !== undefined;
  return type.kind === "record" ? type.complete : isScalar(type);
}

/** The record that a type is, or is an array of. */
export function recordIn(type: Type): RecordType | undefined {
  if (type.kind === "array") return recordIn(type.element);
  return type.kind === "record" ? type : undefined;
}

/** Records are compared by name, because each source file has its own copy of a header's. */
export function sameType(a: Type, b: Type, inParameter = false): boolean {
  if (a === b) return true;
  if (a.kind === "pointer" && b.kind === "pointer")
    return a.reference === b.reference && sameType(a.target, b.target, inParameter);
  if (a.kind === "array" && b.kind === "array") {
    return (a.length === b.length || !a.length || !b.length) && sameType(a.element, b.element, inParameter);
  }
  if (a.kind === "function" && b.kind === "function") {
    if (!sameType(a.result, b.result, inParameter)) return false;
    if (!a.prototyped || !b.prototyped) return true;
    // The parameters of a parameter are compared by name, so that the work cannot double at every level.
    const names = ({ parameters }: FunctionType): string =>
      parameters.map(({ type }) => typeName(type)).join();
    return inParameter ? names(a) === names(b) : sameParameters(a, b);
  }
  if (a.kind === "record" && b.kind === "record") {
    return (
      a.name === b.name && (a.name !== "" || (a.size === b.size && a.fields[0]?.name === b.fields[0]?.name))
    );
  }
  return a.kind === "integer" && b.kind === "integer" && a.name === b.name;
}

export function sameParameters(a: FunctionType, b: FunctionType): boolean {
  return (
    a.variadic === b.variadic &&
    a.parameters.length === b.parameters.length &&
    a.parameters.every(({ type }, i) => sameType(type, b.parameters[i].type, true))
  );
}

export function baseIn(type: Type, base: Type): Base | undefined {
  return type.kind === "record" ? type.bases.find((each) => sameType(each.type, base)) : undefined;
}

/** How many steps of inheritance lead from a type up to `base`: 0 for the same type, -1 if none do. */
export function stepsToBase(type: Type, base: Type): number {
  return sameType(type, base) ? 0 : (baseIn(type, base)?.steps ?? -1);
}

export function promoted(type: ArithmeticType): ArithmeticType {
  if (type.kind === "real" || type.size === 4) return type;
  return type.size === 2 && !type.signed ? UNSIGNED : INT;
}

/** The usual arithmetic conversions. */
export function commonType(left: ArithmeticType, right: ArithmeticType): ArithmeticType {
  const [a, b] = [promoted(left), promoted(right)];
  if (a.kind !== b.kind) return a.kind === "real" ? a : b;
  if (a.size !== b.size) return a.size > b.size ? a : b;
  return a.kind === "integer" && a.signed ? b : a;
}

/** A number as a scalar type holds it. A real number becomes an integer by way of `long`. */
export function wrap(value: number, type: Type): number {
  if (type.kind === "real") return type === FLOAT ? Math.fround(value) : value;
  if (type === BOOL) return value === 0 ? 0 : 1;
  const unused = 32 - type.size * 8;
  return type.kind === "integer" && type.signed ? (value << unused) >> unused : (value << unused) >>> unused;
}

/** A type as it is written in a cast. */
export function typeName(type: Type, inner = ""): string {
  const bracketed = /^[*&]/.test(inner) ? `(${inner})` : inner;
  if (type.kind === "pointer") return typeName(type.target, `${type.reference ? "&" : "*"}${inner}`);
  if (type.kind === "array") return typeName(type.element, `${bracketed}[${type.length ?? ""}]`);
  if (type.kind === "function") return typeName(type.result, `${bracketed}()`);
  const name = type.kind === "record" ? `${type.keyword} ${type.name}`.trim() : type.name;
  return inner === "" || inner[0] === "[" ? name + inner : `${name} ${inner}`;
}
