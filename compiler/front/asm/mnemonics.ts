/** The instructions that there are, the operands that each takes, and why the others are refused. */

import type { AsmRefusal } from "../../messages/words/assembly.ts";
import type { Condition } from "../../tree/assembly.ts";

/**
 * The forms of some mnemonics. A form lists its operands, each as the kinds that it may be: a general register,
 * a segment register, memory or an immediate number.
 */
const FORMS: [mnemonics: string, ...forms: string[]][] = [
  ["mov", "rm,rmi", "s,rm", "rm,s"],
  ["add adc sub sbb cmp and or xor test", "rm,rmi"],
  ["rol ror rcl rcr shl shr sar", "rm,ri"],
  ["shld shrd", "rm,r,ri"],
  ["xchg", "rm,rm"],
  ["inc dec neg not mul div idiv set", "rm"],
  ["imul", "rm", "r,rmi", "r,rm,i"],
  ["movzx movsx", "r,rm"],
  ["lea lds les lfs lgs bound", "r,m"],
  ["push", "rsmi"],
  ["pop", "rsm"],
  ["in", "r,ri"],
  ["out", "ri,r"],
  ["int", "i"],
  ["aam aad", "", "i"],
  ["xlat lods stos scas", "", "m"],
  ["movs cmps", "", "m,m"],
  ["ins", "", "m,r"],
  ["outs", "", "r,m"],
  ["aaa aas daa das cbw cwd lahf sahf pushf popf pusha popa into", ""],
  ["clc stc cmc cld std cli sti hlt nop", ""],
  ["j jmp jcxz loop loope loopne call", "label"],
];

const formsByName = new Map(
  FORMS.flatMap(([names, ...forms]) =>
    names.split(" ").map((name) => [name, forms.map((form) => (form ? form.split(",") : []))] as const),
  ),
);

// biome-ignore format: a table
const SYNONYMS = new Map<string, [mnemonic: string, size?: number]>(Object.entries({
  sal: ["shl"], xlatb: ["xlat"], loopz: ["loope"], loopnz: ["loopne"], wait: ["nop"], fwait: ["nop"],
  cwde: ["cbw", 4], cdq: ["cwd", 4], jecxz: ["jcxz", 4],
  pushad: ["pusha", 4], popad: ["popa", 4], pushfd: ["pushf", 4], popfd: ["popf", 4],
}));

// biome-ignore format: a table
const CONDITIONS = new Map<string, Condition>(Object.entries({
  o: "o", no: "no", b: "b", c: "b", nae: "b", nb: "nb", nc: "nb", ae: "nb", e: "e", z: "e", ne: "ne", nz: "ne",
  be: "be", na: "be", nbe: "nbe", a: "nbe", s: "s", ns: "ns", p: "p", pe: "p", np: "np", po: "np",
  l: "l", nge: "l", nl: "nl", ge: "nl", le: "le", ng: "le", nle: "nle", g: "nle",
} as const));

export const STRING_INSTRUCTION = /^(movs|cmps|lods|stos|scas|ins|outs)([bwd])?$/;
export const PREFIX = /^(rep(n?[ez])?|lock|seg[cdefgs]s)$/i;

export interface Mnemonic {
  mnemonic: string;
  forms: string[][];
  /** The size that its spelling gives. */
  size?: number;
  condition?: Condition;
}

export function mnemonicNamed(text: string): Mnemonic | undefined {
  const name = text.toLowerCase();
  const [, stem, letter] = STRING_INSTRUCTION.exec(name) ?? [];
  if (letter) return { mnemonic: stem, forms: [[]], size: 2 ** "bwd".indexOf(letter) };
  const [, kind, suffix] = /^(j|set)(.*)/.exec(name) ?? [];
  const condition = CONDITIONS.get(suffix);
  if (suffix === "") return undefined;
  const [mnemonic, size] = condition ? [kind] : (SYNONYMS.get(name) ?? [name]);
  const forms = formsByName.get(mnemonic);
  return forms && { mnemonic, forms, size, condition };
}

const REFUSALS: [RegExp, AsmRefusal][] = [
  [/^(i?ret[nfd]?|enter|leave)$/, "frames"],
  [/^(d[bwdqt]|equ|org|proc|endp|segment|ends|assume|extrn|public|_?_emit)$/, "data"],
  [
    /^f(n?(init|st|clex|save)|i?(ld|st|add|sub|mul|div|com)|sin|cos|sqrt|abs|chs|xch|p|rnd|tst|y|2x|sc|free)/,
    "coprocessor",
  ],
  [/^([ls]([gil]dt|msw|tr)|arpl|lar|lsl|ver[rw]|clts)$/, "protectedMode"],
  [/^(bt[crs]?|bs[fr]|bswap|xadd|cmpxchg|cpuid|rdtsc|lss|cmov\w+)$/, "later"],
];

/** Why a real instruction or directive is not taken. */
export function refusalOfMnemonic(text: string): AsmRefusal | undefined {
  return REFUSALS.find(([pattern]) => pattern.test(text.toLowerCase()))?.[1];
}
