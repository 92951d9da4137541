/** Checks that an instruction has operands that it can take, and settles its size. */

import { fail } from "../../messages/diagnostics.ts";
import type { Token } from "../../source/tokenize.ts";
import { type Operand, Slot } from "../../tree/assembly.ts";
import { isReference } from "../../tree/types.ts";
import { type Mnemonic, STRING_INSTRUCTION } from "./mnemonics.ts";
import { asImmediate } from "./operands.ts";

const SHIFT = /^(r[oc][lr]|sh[lr]d?|sar)$/;
/** Their second operand has a size of its own. */
const UNEQUAL = /^(mov[zs]x|lea|l[defg]s|bound)$/;
const NEVER_BYTES = /^(push|pop|sh[lr]d|mov[zs]x|lea|l[defg]s|bound)$/;

function isRegister(operand: Operand, slot: number, size?: number): boolean {
  return (
    operand.kind === "register" &&
    operand.slot === slot &&
    !operand.isHigh &&
    (size ?? operand.size) === operand.size
  );
}

function fits({ mnemonic, forms }: Mnemonic, operands: Operand[]): boolean {
  const inMemory = operands.filter(({ kind }) => kind === "memory");
  if (inMemory.length > 1 && !STRING_INSTRUCTION.test(mnemonic)) return false;
  return forms.some(
    (form) => form.length === operands.length && operands.every(({ kind }, i) => form[i].includes(kind[0])),
  );
}

/** The operand that is a count or a port, and so has no say in the size. */
function countOrPort(mnemonic: string, operands: Operand[]): Operand | undefined {
  if (/^outs?$/.test(mnemonic)) return operands[0];
  return SHIFT.test(mnemonic) || /^ins?$/.test(mnemonic) ? operands.at(-1) : undefined;
}

function hasFixedRegisters(mnemonic: string, operands: Operand[]): boolean {
  const aside = countOrPort(mnemonic, operands);
  if (!aside) return true;
  if (SHIFT.test(mnemonic)) return aside.kind === "immediate" || isRegister(aside, Slot.cx, 1);
  const isPort = aside.kind === "immediate" ? aside.value >>> 8 === 0 : isRegister(aside, Slot.dx, 2);
  return (
    isPort && operands.every((each) => each === aside || each.kind === "memory" || isRegister(each, Slot.ax))
  );
}

/** A register or `ptr` says the size. Failing those, a variable's type does. */
function sizeOf(at: Token, { mnemonic, size }: Mnemonic, sized: Operand[]): number {
  const sizesOf = (isFirm: boolean): number[] =>
    sized.flatMap((each) =>
      each.kind !== "immediate" && each.size > 0 && (each.kind !== "memory" || each.isSized) === isFirm
        ? each.size
        : [],
    );
  const firm = sizesOf(true);
  if (firm.some((each) => each !== firm[0])) fail(at, "asm-sizes-differ", at.text);
  if (mnemonic === "set" || mnemonic === "xlat") return 1;
  // Turbo C passes a `char` as a word, so programs push one.
  if (mnemonic === "push" && firm.length === 0) return Math.max(2, sizesOf(false)[0] ?? 0);
  const needsNone =
    mnemonic === "pop" ||
    (sized.every(({ kind }) => kind === "immediate") && !STRING_INSTRUCTION.test(mnemonic));
  const found = size ?? firm[0] ?? sizesOf(false)[0] ?? (needsNone ? 2 : 0);
  return [1, 2, 4].includes(found) ? found : fail(at, "asm-needs-size", at.text);
}

/** A pointer that does not say `far`, named with no `ptr`: in the small model, it is one word. */
function isPlainPointer(operand: Operand): boolean {
  if (
    operand.kind !== "memory" ||
    operand.isSized ||
    operand.displacement !== 0 ||
    operand.indices.length > 0
  )
    return false;
  const type = operand.variable?.type;
  return type?.kind === "pointer" && (isReference(type) || !type.model);
}

/** `isWidened` says that `db 66h` came before it. */
export function checked(
  at: Token,
  form: Mnemonic,
  given: Operand[],
  isWidened: boolean,
): { size: number; operands: Operand[] } {
  const { mnemonic } = form;
  const operands = fits(form, given) ? given : given.map((each) => asImmediate(each) ?? each);
  if (!fits(form, operands) || !hasFixedRegisters(mnemonic, operands))
    fail(at, "asm-wrong-operands", at.text);
  const [target] = operands;
  if (
    target?.kind === "segment" &&
    mnemonic !== "push" &&
    (target.slot === Slot.cs || target.slot === Slot.ss)
  )
    fail(at, "asm-refused", `${at.text} ${target.slot === Slot.cs ? "cs" : "ss"}`, "frames");
  const aside = countOrPort(mnemonic, operands);
  const sized = UNEQUAL.test(mnemonic) ? [target] : operands.filter((each) => each !== aside);
  const isPointer = sized.some(isPlainPointer);
  const written =
    isPointer && sized.every(({ kind }) => kind !== "register") && mnemonic !== "mov"
      ? 2
      : sizeOf(at, form, sized);
  if (written === 1 && (NEVER_BYTES.test(mnemonic) || (mnemonic === "imul" && operands.length > 1)))
    fail(at, "asm-wrong-operands", at.text);
  const size = isWidened && written === 2 ? 4 : written;
  if (/^mov[zs]x$/.test(mnemonic) && operands[1].kind !== "immediate" && ![1, 2].includes(operands[1].size))
    fail(at, "asm-needs-size", at.text);
  const isNearPointer = size === 2 && /^(mov|push|pop|xchg|cmp)$/.test(mnemonic);
  const settled = (each: Operand): Operand => {
    if (!sized.includes(each) || each.kind === "segment") return each;

    if (each.kind === "memory")
      return { ...each, size, isNearPointer: isNearPointer && isPlainPointer(each) };
    if (each.kind !== "immediate") return { ...each, size };
    if (each.value >= 256 ** size || each.value < -(256 ** size))
      fail(at, "asm-number-too-large", each.value, size * 8);
    return each;
  };
  return { size, operands: operands.map(settled) };
}
