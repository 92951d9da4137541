import { address, assign, cast, element, number, rawVariable, sequence } from "../../tree/nodes.ts";
import type { Expression, Routine } from "../../tree/tree.ts";
import { arrayType, CHAR, INT, isScalar, pointerType, type Type } from "../../tree/types.ts";
import type { Parser } from "../parser.ts";
import { callRoutine } from "./calls.ts";

/** `main(argc, argv, { NULL })`, or as much of that as it takes. */
export function callMain(p: Parser, main: Routine): Expression {
  const { at } = main;
  const fixed = (type: Type, bytes?: Uint8Array): Expression =>
    rawVariable(at, { name: "", type, at, storage: "static", bytes });
  const { argv } = p.compilation;
  const text = pointerType(CHAR);
  const list = fixed(arrayType(text, argv.length + 1));
  const entry = (i: number): Expression => element(list, number(at, i, INT), text);
  const given = [number(at, argv.length, INT), address(entry(0)), address(entry(argv.length))];
  const args = main.type.parameters.map(({ type }, i) =>
    cast(given[i] ?? number(at, 0, INT), isScalar(type) ? type : INT),
  );
  const call = callRoutine(p, at, main, args);
  if (args.length < 2) return call;
  const words = argv.map((word, i) =>
    assign(entry(i), address(fixed(arrayType(CHAR, word.length + 1), word), CHAR)),
  );
  return sequence(at, [...words, call], call.type);
}
