import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { CompileError, compile } from "../../compiler/index.ts";
import { check } from "../support/machines.ts";
import { output } from "./run.ts";

// An evaluator written from the C standard, in BigInt, that shares nothing with the compiler.
const TYPES = {
  char: [8, true],
  "unsigned char": [8, false],
  int: [16, true],
  unsigned: [16, false],
  long: [32, true],
  "unsigned long": [32, false],
};
const RANKS = ["int", "unsigned", "long", "unsigned long"];
const typed = (type, n) => ({
  type,
  n: TYPES[type][1] ? BigInt.asIntN(TYPES[type][0], n) : BigInt.asUintN(TYPES[type][0], n),
});
const promote = (type) => (RANKS.includes(type) ? type : "int");
const common = (a, b) => RANKS[Math.max(RANKS.indexOf(promote(a.type)), RANKS.indexOf(promote(b.type)))];
const truth = (holds) => typed("int", holds ? 1n : 0n);
const arithmetic = (work) => (a, b) =>
  typed(common(a, b), work(typed(common(a, b), a.n).n, typed(common(a, b), b.n).n));
const comparison = (work) => (a, b) => truth(work(typed(common(a, b), a.n).n, typed(common(a, b), b.n).n));
const BINARY = {
  "+": arithmetic((a, b) => a + b),
  "-": arithmetic((a, b) => a - b),
  "*": arithmetic((a, b) => a * b),
  "/": arithmetic((a, b) => a / b),
  "%": arithmetic((a, b) => a % b),
  "&": arithmetic((a, b) => a & b),
  "|": arithmetic((a, b) => a | b),
  "^": arithmetic((a, b) => a ^ b),
  "<<": (a, b) => typed(promote(a.type), a.n << b.n),
  ">>": (a, b) => typed(promote(a.type), a.n >> b.n),
  "<": comparison((a, b) => a < b),
  ">=": comparison((a, b) => a >= b),
  "==": comparison((a, b) => a === b),
  "&&": (a, b) => truth(a.n && b.n),
  "||": (a, b) => truth(a.n || b.n),
};
const UNARY = {
  "-": (a) => typed(promote(a.type), -a.n),
  "~": (a) => typed(promote(a.type), ~a.n),
  "!": (a) => truth(!a.n),
};

/** Keeps an operand where the operator is defined. Turbo C's `==` on two characters has a case of its own. */
function guarded(operator, b) {
  const by = (symbol, n) => ({ ...BINARY[symbol](b, typed("int", n)), text: `(${b.text} ${symbol} ${n})` });
  if (operator === "/" || operator === "%") return by("|", 1n);
  return operator === "<<" || operator === ">>" ? by("&", 15n) : operator === "==" ? by("+", 0n) : b;
}

const type = fc.constantFrom(...Object.keys(TYPES));
const edge = fc.constantFrom(0n, 1n, -1n, 127n, 128n, 32767n, 32768n, 65535n, 2n ** 31n, 2n ** 31n - 1n);
const { expression } = fc.letrec((tie) => ({
  expression: fc.oneof(
    { maxDepth: 4, depthSize: "xlarge" },
    // A leaf is a constant, or a store, which the compiler cannot fold.
    fc.tuple(type, fc.oneof(edge, fc.bigInt(0n, 2n ** 32n)), fc.boolean()).map(([name, n, stored]) => {
      const digits = `${BigInt.asUintN(32, n)}UL`;
      return {
        ...typed(name, n),
        text: stored ? `(v${Object.keys(TYPES).indexOf(name)} = ${digits})` : `((${name})${digits})`,
      };
    }),
    {
      weight: 6,
      arbitrary: fc
        .tuple(tie("expression"), fc.constantFrom(...Object.keys(BINARY)), tie("expression"))
        .map(([a, operator, given]) => {
          const b = guarded(operator, given);
          return { ...BINARY[operator](a, b), text: `(${a.text} ${operator} ${b.text})` };
        }),
    },
    fc
      .tuple(fc.constantFrom(...Object.keys(UNARY)), tie("expression"))
      .map(([operator, a]) => ({ ...UNARY[operator](a), text: `(${operator}${a.text})` })),
    fc
      .tuple(type, tie("expression"))
      .map(([name, a]) => ({ ...typed(name, a.n), text: `((${name})${a.text})` })),
    fc.tuple(tie("expression"), tie("expression"), tie("expression")).map(([a, b, c]) => {
      return { ...typed(common(b, c), a.n ? b.n : c.n), text: `(${a.text} ? ${b.text} : ${c.text})` };
    }),
  ),
}));

test("integer expressions have the value and size that the standard gives them", () => {
  const variables = Object.keys(TYPES).map((name, i) => `${name} v${i};`);
  check(60, fc.array(expression, { minLength: 20, maxLength: 20 }), (all) => {
    const prints = all.map(({ text }) => `printf("%.0f %d\\n", (double)${text}, sizeof ${text});`);
    expect(
      output(`${variables.join("")} main() { ${prints.join("\n")} }`, { name: "a.c" }).split("\n"),
    ).toEqual(all.map(({ n, type }) => `${n} ${TYPES[type][0] / 8}`));
  });
});

test("a damaged source gives a program or a CompileError", () => {
  const folder = new URL("../vectors/c/", import.meta.url);
  const programs = readdirSync(folder)
    .filter((name) => /\.C(PP)?$/.test(name))
    .map((name) => ({ name, pieces: readFileSync(new URL(name, folder), "latin1").match(/\w+|\s+|./gs) }));
  const words =
    "( ) { } [ ] ; , * & :: ~ # ## \" ' ... = : ? 0 void struct class operator static typedef sizeof new this goto \n#define \\".split(
      " ",
    );
  const edit = fc.tuple(fc.nat(), fc.nat(3), fc.oneof(fc.nat(), fc.constantFrom("", ...words)));
  check(
    600,
    fc.constantFrom(...programs),
    fc.array(edit, { minLength: 1, maxLength: 3 }),
    ({ name, pieces }, edits) => {
      const damaged = [...pieces];
      for (const [at, count, put] of edits) {
        damaged.splice(
          at % damaged.length,
          count,
          typeof put === "number" ? pieces[put % pieces.length] : ` ${put} `,
        );
      }
      try {
        expect(compile(damaged.join(""), { name })).toBeTypeOf("function");
      } catch (thrown) {
        if (!(thrown instanceof CompileError)) throw thrown;
        expect(thrown.diagnostics[0]).toMatchObject({ file: name, severity: "error" });
      }
    },
  );
});
