/**
 * The arithmetic of the instructions, and the flags that it sets, from Intel's 80386 Programmer's Reference Manual.
 * Operands and results are unsigned numbers of `bits` bits. A flag that Intel leaves undefined may have any value.
 */

// biome-ignore format: a table
export const Flag = {
  CARRY: 0x001, PARITY: 0x004, AUXILIARY: 0x010, ZERO: 0x040, SIGN: 0x080, INTERRUPT: 0x200, DIRECTION: 0x400,
  OVERFLOW: 0x800,
} as const;

const { CARRY, PARITY, AUXILIARY, ZERO, SIGN, OVERFLOW } = Flag;
const ARITHMETIC = CARRY | PARITY | AUXILIARY | ZERO | SIGN | OVERFLOW;
/** From the 286 on, only five bits of a shift's count are used. */
const COUNT_MASK = 31;
const PARITIES = Uint8Array.from({ length: 256 }, (_, byte) =>
  byte.toString(2).split("1").length % 2 ? PARITY : 0,
);

export function signed(value: number, bits: number): number {
  return (value << (32 - bits)) >> (32 - bits);
}

function cut(value: number, bits: number): number {
  return (value << (32 - bits)) >>> (32 - bits);
}

function top(value: number, bits: number): number {
  return (value >>> (bits - 1)) & 1;
}

export class Alu {
  flags = 0;
  /** The high half of the latest product, or the remainder of the latest division. */
  high = 0;

  /** Sets the sign, zero and parity flags by a result, and the other three as given. */
  private result(value: number, bits: number, others: number): number {
    const result = cut(value, bits);
    const own = PARITIES[result & 0xff] | (result === 0 ? ZERO : 0) | (top(result, bits) * SIGN);
    this.flags = (this.flags & ~ARITHMETIC) | own | others;
    return result;
  }

  private carryAndOverflow(carry: number, overflow: number): void {
    this.flags = (this.flags & ~(CARRY | OVERFLOW)) | carry | (overflow * OVERFLOW);
  }

  private sum(a: number, b: number, carry: number, bits: number): number {
    const sum = (a + b + carry) | 0;
    const carries = (a & b) | ((a | b) & ~sum);
    const overflow = top((a ^ sum) & (b ^ sum), bits) * OVERFLOW;
    return this.result(sum, bits, top(carries, bits) | ((a ^ b ^ sum) & AUXILIARY) | overflow);
  }

  private difference(a: number, b: number, borrow: number, bits: number): number {
    const difference = (a - b - borrow) | 0;
    const borrows = (~a & b) | ((~a | b) & difference);
    const overflow = top((a ^ b) & (a ^ difference), bits) * OVERFLOW;
    return this.result(difference, bits, top(borrows, bits) | ((a ^ b ^ difference) & AUXILIARY) | overflow);
  }

  add(a: number, b: number, bits: number): number {
    return this.sum(a, b, 0, bits);
  }

  adc(a: number, b: number, bits: number): number {
    return this.sum(a, b, this.flags & CARRY, bits);
  }

  sub(a: number, b: number, bits: number): number {
    return this.difference(a, b, 0, bits);
  }

  sbb(a: number, b: number, bits: number): number {
    return this.difference(a, b, this.flags & CARRY, bits);
  }

  /** `inc` with a `step` of 1, and `dec` with -1. They keep the carry. */
  step(a: number, step: number, bits: number): number {
    const result = (a + step) | 0;
    const overflow = top(step > 0 ? ~a & result : a & ~result, bits) * OVERFLOW;
    return this.result(result, bits, (this.flags & CARRY) | ((a ^ result) & AUXILIARY) | overflow);
  }

  and(a: number, b: number, bits: number): number {
    return this.result(a & b, bits, 0);
  }

  or(a: number, b: number, bits: number): number {
    return this.result(a | b, bits, 0);
  }

  xor(a: number, b: number, bits: number): number {
    return this.result(a ^ b, bits, 0);
  }

  shl(a: number, count: number, bits: number): number {
    return this.shld(a, 0, count, bits);
  }

  shr(a: number, count: number, bits: number): number {
    return this.shrd(a, 0, count, bits);
  }

  sar(a: number, count: number, bits: number): number {
    const by = count & COUNT_MASK;
    return by === 0 ? a : this.result(signed(a, bits) >> by, bits, (signed(a, bits) >> (by - 1)) & 1);
  }

  /** Shifts left, and brings in the high bits of `b`. */
  shld(a: number, b: number, count: number, bits: number): number {
    const by = count & COUNT_MASK;
    if (by === 0) return a;
    const result = (a << by) | (b >>> (bits - by));
    const carry = top(a << (by - 1), bits);
    return this.result(result, bits, carry | ((carry ^ top(result, bits)) * OVERFLOW));
  }

  shrd(a: number, b: number, count: number, bits: number): number {
    const by = count & COUNT_MASK;
    if (by === 0) return a;
    const result = (a >>> by) | (b << (bits - by));
    return this.result(result, bits, ((a >>> (by - 1)) & 1) | (top(a ^ result, bits) * OVERFLOW));
  }

  rol(a: number, count: number, bits: number): number {
    if ((count & COUNT_MASK) === 0) return a;
    const by = count & (bits - 1);
    const result = cut((a << by) | (a >>> (bits - by)), bits);
    this.carryAndOverflow(result & 1, (result & 1) ^ top(result, bits));
    return result;
  }

  ror(a: number, count: number, bits: number): number {
    if ((count & COUNT_MASK) === 0) return a;
    const by = count & (bits - 1);
    const result = cut((a >>> by) | (a << (bits - by)), bits);
    this.carryAndOverflow(top(result, bits), top(result ^ (result << 1), bits));
    return result;
  }

  rcl(a: number, count: number, bits: number): number {
    let result = a;
    for (let left = count & COUNT_MASK; left > 0; left--) {
      const carry = top(result, bits);
      result = cut((result << 1) | (this.flags & CARRY), bits);
      this.carryAndOverflow(carry, carry ^ top(result, bits));
    }
    return result;
  }

  rcr(a: number, count: number, bits: number): number {
    let result = a;
    for (let left = count & COUNT_MASK; left > 0; left--) {
      const carry = result & 1;
      result = cut((result >>> 1) | ((this.flags & CARRY) << (bits - 1)), bits);
      this.carryAndOverflow(carry, top(result ^ (result << 1), bits));
    }
    return result;
  }

  /** Gives the low half of the product. */
  multiply(a: number, b: number, bits: number, isSigned: boolean): number {
    const product = isSigned ? signed(a, bits) * signed(b, bits) : a * b;
    const low = cut(Math.imul(a, b), bits);
    // A product of 64 bits is inexact, but by far less than its high half could show.
    this.high = cut(bits === 32 ? Math.round((product - low) / 2 ** 32) : product >> bits, bits);
    const spills = Number(product !== (isSigned ? signed(low, bits) : low));
    this.carryAndOverflow(spills, spills);
    return low;
  }

  /** Gives the quotient, or nothing if that does not fit. The divisor is not 0. */
  divide(high: number, low: number, by: number, bits: number, isSigned: boolean): number | undefined {
    const [upper, divisor] = isSigned ? [signed(high, bits), signed(by, bits)] : [high, by];
    const dividend = upper * 2 ** bits + low;
    let remainder = dividend % divisor;
    let quotient = (dividend - remainder) / divisor;
    if (!Number.isSafeInteger(dividend)) {
      const exact = (BigInt(upper) << 32n) + BigInt(low);
      remainder = Number(exact % BigInt(divisor));
      quotient = Number(exact / BigInt(divisor));
    }
    this.high = cut(remainder, bits);
    return quotient === (isSigned ? signed(quotient, bits) : cut(quotient, bits))
      ? cut(quotient, bits)
      : undefined;
  }

  /** `daa` with a `sign` of 1, and `das` with -1. */
  adjustPacked(al: number, sign: number): number {
    const low = (al & 0x0f) > 9 || this.flags & AUXILIARY ? 0x06 : 0;
    const high = al > 0x99 || this.flags & CARRY ? 0x60 : 0;
    const carries = high > 0 || al + sign * low < 0;
    return this.result(al + sign * (low + high), 8, (low ? AUXILIARY : 0) | (carries ? CARRY : 0));
  }

  /** `aaa` with a `sign` of 1, and `aas` with -1. */
  adjustUnpacked(ax: number, sign: number): number {
    const adjusts = (ax & 0x0f) > 9 || (this.flags & AUXILIARY) !== 0;
    this.flags = (this.flags & ~(AUXILIARY | CARRY)) | (adjusts ? AUXILIARY | CARRY : 0);
    return (adjusts ? ax + sign * 0x106 : ax) & 0xff0f;
  }

  aam(al: number, base: number): number {
    return (Math.floor(al / base) << 8) | this.result(al % base, 8, 0);
  }

  aad(ax: number, base: number): number {
    return this.result((ax >> 8) * base + (ax & 0xff), 8, 0);
  }
}
