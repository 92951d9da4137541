/** Which of `Ram`'s methods reads or writes each scalar type. */

import type { Type } from "../tree/types.ts";

export function loadName(
  type: Type,
): "char" | "byte" | "int" | "unsigned" | "long" | "unsignedLong" | "float" | "double" | "longDouble" {
  if (type.kind === "real") return type.size === 4 ? "float" : type.size === 8 ? "double" : "longDouble";
  const signed = type.kind === "integer" && type.signed;
  if (type.size === 1) return signed ? "char" : "byte";
  if (type.size === 2) return signed ? "int" : "unsigned";
  return signed ? "long" : "unsignedLong";
}

export function storeName(
  type: Type,
): "setByte" | "setInt" | "setLong" | "setFloat" | "setDouble" | "setLongDouble" {
  if (type.kind === "real")
    return type.size === 4 ? "setFloat" : type.size === 8 ? "setDouble" : "setLongDouble";
  return type.size === 1 ? "setByte" : type.size === 2 ? "setInt" : "setLong";
}
