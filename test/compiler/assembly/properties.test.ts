// Instructions against an evaluator written from Intel's definitions, in BigInt and a bit at a time, which shares
// nothing with the compiler. Each instruction is compiled once, and the test hands it operands through RAM.
import fc from "fast-check";
import { expect, test } from "vitest";
import { compile } from "../../../compiler/index.ts";
import { boot } from "../../../index.ts";
import { check } from "../../support/machines.ts";

const BIT = { c: 0x1, p: 0x4, a: 0x10, z: 0x40, s: 0x80, o: 0x800 };
const [unsigned, signed] = [BigInt.asUintN, BigInt.asIntN];
const isNegative = (n, bits) => signed(bits, n) < 0n;
const byResult = (r, bits) => ({
  z: r === 0n,
  s: isNegative(r, bits),
  p: [...(r & 255n).toString(2)].filter((digit) => digit === "1").length % 2 === 0,
});

/** Each gives the accumulator `r`, perhaps `high`, and the flags that it defines or leaves undefined. */
const sum = (sign, withCarry) => (a, b, bits, flags) => {
  const work = (x, y) => x + sign * (y + BigInt(withCarry && flags.c));
  const r = unsigned(bits, work(a, b));
  const nibble = work(a % 16n, b % 16n);
  const o = work(signed(bits, a), signed(bits, b)) !== signed(bits, r);
  return { r, ...byResult(r, bits), c: work(a, b) !== r, a: nibble < 0n || nibble > 15n, o };
};
const logic = (work) => (a, b, bits) => ({
  r: work(a, b),
  ...byResult(work(a, b), bits),
  c: false,
  o: false,
  a: undefined,
});
const shift = (left, incoming, rotates) => (a, b, bits, flags, d) => {
  const count = Number(b % 32n);
  if (count === 0) return { r: a };
  const digitsOf = (n) => [...n.toString(2).padStart(bits, "0")].map(Number);
  const [digits, other] = [digitsOf(a), digitsOf(d)];
  let carry = Number(flags.c);
  for (let i = 0; i < count; i++) {
    const [sign, out] = [digits[0], left ? digits.shift() : digits.pop()];
    digits[left ? "push" : "unshift"](
      { zero: 0, out, carry, sign, other: other.at(left ? i : -1 - i) }[incoming],
    );
    carry = out;
  }
  if (incoming === "other" && count >= bits) return undefined;
  const r = BigInt(`0b${digits.join("")}`);
  const o = count === 1 ? isNegative(r, bits) !== isNegative(a, bits) : undefined;
  if (rotates) return { r, c: carry === 1, o };
  return { r, ...byResult(r, bits), c: count < bits ? carry === 1 : undefined, o, a: undefined };
};
const UNDEFINED = { z: undefined, s: undefined, p: undefined, a: undefined, c: undefined, o: undefined };
const product = (as) => (a, b, bits) => {
  const whole = as(bits, a) * as(bits, b);
  const spills = as(bits, whole) !== whole;
  return {
    ...UNDEFINED,
    r: unsigned(bits, whole),
    high: unsigned(bits, whole >> BigInt(bits)),
    c: spills,
    o: spills,
  };
};
const quotient = (as) => (a, b, bits, _, d) => {
  const [dividend, divisor] = [as(bits * 2, (d << BigInt(bits)) + a), as(bits, b)];
  if (divisor === 0n || as(bits, dividend / divisor) !== dividend / divisor) return undefined;
  return { ...UNDEFINED, r: unsigned(bits, dividend / divisor), high: unsigned(bits, dividend % divisor) };
};
const onlyFlags =
  (work) =>
  (a, ...rest) => ({ ...work(a, ...rest), r: a });
const and = logic((a, b) => a & b);

const EVALUATORS = {
  "add A, C": sum(1n, false),
  "adc A, C": sum(1n, true),
  "sub A, C": sum(-1n, false),
  "sbb A, C": sum(-1n, true),
  "cmp A, C": onlyFlags(sum(-1n, false)),
  "inc A": (a, _, bits, flags) => ({ ...sum(1n, false)(a, 1n, bits), c: flags.c }),
  "dec A": (a, _, bits, flags) => ({ ...sum(-1n, false)(a, 1n, bits), c: flags.c }),
  "neg A": (a, _, bits) => sum(-1n, false)(0n, a, bits),
  "not A": (a, _, bits) => ({ r: 2n ** BigInt(bits) - 1n - a }),
  "and A, C": and,
  "test A, C": onlyFlags(and),
  "or A, C": logic((a, b) => a | b),
  "xor A, C": logic((a, b) => a ^ b),
  "shl A, cl": shift(true, "zero"),
  "shr A, cl": shift(false, "zero"),
  "sar A, cl": shift(false, "sign"),
  "shld A, D, cl": shift(true, "other"),
  "shrd A, D, cl": shift(false, "other"),
  "rol A, cl": shift(true, "out", true),
  "ror A, cl": shift(false, "out", true),
  "rcl A, cl": shift(true, "carry", true),
  "rcr A, cl": shift(false, "carry", true),
  "mul C": product(unsigned),
  "imul C": product(signed),
  "div C": quotient(unsigned),
  "idiv C": quotient(signed),
};
const REGISTERS = {
  8: { A: "al", C: "cl", D: "ah" },
  16: { A: "ax", C: "cx", D: "dx" },
  32: { A: "eax", C: "ecx", D: "edx" },
};
const EXCHANGE = 0x50000;

/** Gives a function that runs the code, as INT 60h, on the longs at 5000:0000, and returns them. */
function machineFor(code) {
  const handler = `void interrupt work(void) { asm { push 5000h; pop es; ${code} } }`;
  const pc = boot(compile(`${handler}\nmain() { setvect(0x60, work); getch(); }`));
  pc.runUntilIdle();
  const run = (longs) => {
    for (const [i, long] of longs.entries())
      for (const half of [0, 1])
        pc.io.pokew(EXCHANGE + i * 4 + half * 2, Number((long >> BigInt(half * 16)) & 0xffffn));
    pc.io.int(0x60);
    return longs.map((_, i) =>
      BigInt(pc.io.peekw(EXCHANGE + i * 4) + pc.io.peekw(EXCHANGE + i * 4 + 2) * 0x10000),
    );
  };
  return { pc, run };
}

function registersAfter(instruction, bits) {
  const moves = (form) => ["A", "C", "D"].map((name, i) => form(name, `es:[${i * 4}]`)).join("; ");
  const code = `${moves((name, place) => `mov ${name}, ${place}`)}; push word ptr es:[12]; popf; ${instruction}
    pushf; pop word ptr es:[12]; ${moves((name, place) => `mov ${place}, ${name}`)}`;
  return machineFor(code.replace(/\b[ACD]\b/g, (name) => REGISTERS[bits][name])).run;
}

const FORMS = Object.keys(EVALUATORS).flatMap((form) =>
  (form.includes("D") ? [16, 32] : [8, 16, 32]).map((bits) => [form, bits]),
);

test.each(FORMS)("%s in %i bits gives Intel's result and flags", (form, bits) => {
  const run = registersAfter(form, bits);
  const half = 2n ** BigInt(bits - 1);
  const edges = fc.constantFrom(0n, 1n, 2n, 15n, 16n, 32n, half - 1n, half, half + 1n, half * 2n - 1n);
  const value = fc.oneof(edges, fc.bigInt(0n, half * 2n - 1n));
  const someFlags = fc.record(Object.fromEntries(Object.keys(BIT).map((name) => [name, fc.boolean()])));
  check(60, value, value, value, someFlags, (a, b, d, flags) => {
    const wanted = EVALUATORS[form](a, b, bits, flags, d);
    fc.pre(wanted !== undefined);
    const word = Object.entries(BIT).reduce((all, [name, bit]) => all | (flags[name] ? bit : 0), 0x200);
    const [r, , high, after] = run([a, b, d, BigInt(word)]);
    const defined = Object.entries({ ...flags, high: d, ...wanted }).filter(([, each]) => each !== undefined);
    const found = Object.entries(BIT).map(([name, bit]) => [name, (Number(after) & bit) !== 0]);
    expect({ r, high, ...Object.fromEntries(found) }).toMatchObject(Object.fromEntries(defined));
  });
});

test.each([
  ["add al, cl; daa", 1],
  ["sub al, cl; das", -1],
])("%s works in decimal", (code, sign) => {
  const run = registersAfter(code, 8);
  const packed = (n) => BigInt(`0x${n}`);
  check(60, fc.nat(99), fc.nat(99), (a, b) => {
    const [r, , , flags] = run([packed(a), packed(b), 0n, 0x200n]);
    const exact = a + sign * b;
    expect([r, flags & 1n]).toEqual([packed((exact + 100) % 100), BigInt(exact < 0 || exact > 99)]);
  });
});

test.each([
  ["add al, cl; aaa", (a, b) => 50 + a + b],
  ["sub al, cl; aas", (a, b) => 50 + a - b],
  ["mul cl; aam", (a, b) => a * b],
  ["aad; add al, cl; aam", (a, b) => 50 + a + b],
])("%s works on a digit to a byte", (code, work) => {
  const run = registersAfter(code, 8);
  check(40, fc.nat(9), fc.nat(9), (a, b) => {
    const [units, , tens] = run([BigInt(a), BigInt(b), 5n, 0x200n]).map(Number);
    expect([tens, units]).toEqual([Math.floor(work(a, b) / 10), work(a, b) % 10]);
  });
});

test.each(["movsb", "movsw", "movsd", "stosb", "stosw", "stosd"])(
  "rep %s goes an element at a time, and wraps in its segment",
  (name) => {
    const size = { b: 1, w: 2, d: 4 }[name[4]];
    const { pc, run } = machineFor(`mov si, es:[0]; mov di, es:[4]; mov cx, es:[8]; mov eax, es:[12]
    push word ptr es:[16]; popf; push ds; push 6000h; pop ds; push ds; pop es; rep ${name}; pop ds`);
    const offsets = Array.from({ length: 256 }, (_, i) => (i - 128) & 0xffff);
    const start = fc.integer({ min: -40, max: 40 });
    const filler = fc.constantFrom(0x07070707, 0x01020707, 0x01020304);
    check(
      60,
      start,
      fc.integer({ min: -5, max: 5 }),
      fc.nat(12),
      filler,
      fc.boolean(),
      (from, apart, count, eax, down) => {
        const memory = new Map(offsets.map((offset) => [offset, offset & 255]));
        for (const [offset, byte] of memory) pc.io.poke(0x60000 + offset, byte);
        for (let i = 0; i < count; i++) {
          const si = (from + (down ? -i : i) * size) & 0xffff;
          const di = (si + apart) & 0xffff;
          // An element that straddles the segment's end is a fault on a 286.
          fc.pre(Math.max(si, di) + size <= 0x10000);
          const bytes = Array.from({ length: size }, (_, n) =>
            name[0] === "m" ? memory.get(si + n) : (eax >> (n * 8)) & 255,
          );
          for (const [n, byte] of bytes.entries()) memory.set(di + n, byte);
        }
        run([from & 0xffff, (from + apart) & 0xffff, count, eax, down ? 0x600 : 0x200].map(BigInt));
        expect(offsets.map((offset) => pc.io.peek(0x60000 + offset))).toEqual([...memory.values()]);
      },
    );
  },
);
