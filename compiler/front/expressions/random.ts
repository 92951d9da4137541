import { RAND_MAX } from "../../../turboc/stdlib.ts";
import type { Place } from "../../messages/diagnostics.ts";
import { cast, number } from "../../tree/nodes.ts";
import type { Expression } from "../../tree/tree.ts";
import { INT, isArithmetic, LONG } from "../../tree/types.ts";
import type { Parser } from "../parser.ts";
import { libraryCall } from "./calls.ts";
import { convert } from "./convert.ts";
import { binary } from "./operators.ts";

/**
 * In C, `random` is a macro, so its limit keeps its type: the limit times `rand()` as a long, over 32,768. It is
 * expanded here and not by the preprocessor, so that a program may still have a `random` of its own.
 */
export function randomMacro(p: Parser, at: Place, given: Expression): Expression {
  const limit = isArithmetic(given.type) ? given : convert(p, given, INT, { position: 1, callee: "random" });
  const product = binary(p, at, "*", cast(libraryCall(p, at, "rand", []), LONG), limit);
  return cast(binary(p, at, "/", product, number(at, RAND_MAX + 1, LONG)), INT);
}
