import { address, assign, cast, element, number, rawVariable, sequence } from "../../tree/nodes.ts";
import type { Expression, Routine } from "../../tree/tree.ts";
import { arrayType, CHAR, INT, isScalar, pointerType, type Type } from "../../tree/types.ts";
import type { Parser } from "../parser.ts";
import { callRoutine } from "./calls.ts";

/** `main(1, { "PROGRAM.EXE", NULL }, { NULL })`, or as much of that as it takes. */
export function callMain(p: Parser, main: Routine): Expression {
  const { at } = main;
  const fixed = (type: Type, bytes?: Uint8Array): Expression =>
    rawVariable(at, { name: "", type, at, storage: "static", bytes });
  const name = new TextEncoder().encode("C:\\PROGRAM.EXE");
  const text = pointerType(CHAR);
  const list = fixed(arrayType(text, 2));
  const [first, end] = [0, 1].map((i) => element(list, number(at, i, INT), text));
  const given = [number(at, 1, INT), address(first), address(end)];
  const args = main.type.parameters.map(({ type }, i) =>
    cast(given[i] ?? number(at, 0, INT), isScalar(type) ? type : INT),
  );
  const call = callRoutine(p, at, main, args);
  if (args.length < 2) return call;
  return sequence(
    at,
    [assign(first, address(fixed(arrayType(CHAR, name.length + 1), name), CHAR)), call],
    call.type,
  );
}
