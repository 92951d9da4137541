/** The `printf` engine, for TypeScript and for compiled C. They differ in where the arguments are. */

import { int } from "../calls.ts";
import { characterOf, columns, type Text, unicode } from "../text.ts";
import { formatReal } from "./real.ts";

/** Each method takes the next argument. */
export interface PrintArguments {
  int(): number;
  long(): number;
  real(isLongDouble: boolean): number;
  character(): string;
  /** At most `limit` characters are needed. Null stands for a null pointer. */
  string(limit: number): string | null;
  /** %n */
  storeCount(count: number, isLong: boolean): void;
}

interface Conversion {
  flags: string;
  width: number;
  /** Negative if none was given. */
  precision: number;
  size: string;
  letter: string;
}

export const CONVERSION = /%([-+ #0]*)(\*|\d*)(?:\.(\*|\d*))?([hlLFN]*)([diouxXfeEgGcspn]|(?<=%)%|.*)/gs;
const RADIX: Record<string, number> = { o: 8, x: 16, X: 16 };

function plusSign(flags: string): string {
  if (flags.includes("+")) return "+";
  return flags.includes(" ") ? " " : "";
}

function fillsWithZeros(flags: string): boolean {
  return flags.includes("0") && !flags.includes("-");
}

function integer({ flags, width, precision, size, letter }: Conversion, args: PrintArguments): string {
  const isLong = /l/i.test(size);
  const isSigned = letter === "d" || letter === "i";
  let value = isLong ? args.long() : args.int();
  if (!isSigned) value = isLong ? value >>> 0 : value & 0xffff;
  let digits = value === 0 && precision === 0 ? "" : Math.abs(value).toString(RADIX[letter] ?? 10);
  digits = digits.padStart(precision, "0");
  let prefix = "";
  if (isSigned) prefix = value < 0 ? "-" : plusSign(flags);
  else if (letter === "u") prefix = plusSign(flags);
  else if (flags.includes("#") && letter === "o" && digits[0] !== "0") prefix = "0";
  else if (flags.includes("#") && RADIX[letter] === 16 && value !== 0) prefix = "0x";
  if (fillsWithZeros(flags) && precision < 0) digits = digits.padStart(width - prefix.length, "0");
  return letter === "X" ? (prefix + digits).toUpperCase() : prefix + digits;
}

function real({ flags, width, precision, size, letter }: Conversion, args: PrintArguments): string {
  const style = letter.toLowerCase();
  const value = args.real(size.includes("L"));
  let text = formatReal(value, style, precision < 0 ? 6 : precision, flags.includes("#"));
  if (style !== letter) text = text.toUpperCase();
  if (!Number.isFinite(value)) return text;
  const zeros = fillsWithZeros(flags) ? width : 0;
  // Borland does not count the minus sign, so a zero-padded negative is one column too wide.
  if (text[0] === "-") return `-${text.slice(1).padStart(zeros, "0")}`;
  const sign = plusSign(flags);
  return sign + text.padStart(zeros - sign.length, "0");
}

function pointer(size: string, args: PrintArguments): string {
  const word = (value: number): string => (value & 0xffff).toString(16).toUpperCase().padStart(4, "0");
  if (size.includes("N")) return word(args.int());
  const value = args.long();
  return `${word(value >> 16)}:${word(value)}`;
}

function convert(conversion: Conversion, args: PrintArguments): string {
  const { letter, precision, size } = conversion;
  if (letter === "c") return args.character();
  if (letter === "p") return pointer(size, args);
  if (letter !== "s") return "feEgG".includes(letter) ? real(conversion, args) : integer(conversion, args);
  const limit = precision < 0 ? Number.POSITIVE_INFINITY : precision;
  return (args.string(limit) ?? "(null)").slice(0, limit);
}

export function print(format: string, args: PrintArguments): string {
  let output = "";
  let end = 0;
  for (const match of format.matchAll(CONVERSION)) {
    const [whole, flags, widthText, precisionText, size, letter] = match;
    output += format.slice(end, match.index);
    end = match.index + whole.length;
    if (whole === "%%") output += "%";
    else if (letter === "n") args.storeCount(output.length, size.includes("l"));
    // After a conversion that it does not know, Borland's prints the rest of the format as it stands.
    else if (!/^[diouxXfeEgGcsp]$/.test(letter)) output += whole;
    else {
      const number = (text: string): number => (text === "*" ? args.int() : Number(text) & 0x7fff);
      const signedWidth = number(widthText);
      const width = Math.abs(signedWidth);
      const precision = precisionText === undefined ? -1 : number(precisionText);
      const allFlags = signedWidth < 0 ? `${flags}-` : flags;
      const text = convert({ flags: allFlags, width, precision, size, letter }, args);
      const padding = width === 0 ? "" : " ".repeat(Math.max(0, width - columns(text)));
      output += allFlags.includes("-") ? text + padding : padding + text;
    }
  }
  return output + format.slice(end);
}

export type Printable = number | Text | null;

/** `print` with TypeScript's values. %c takes a code or a string. */
export function printValues(format: Text, values: readonly Printable[], call: string): string {
  let next = 0;
  const number = (): number => {
    const value = values[next++] as number;
    int(value, call);
    return value;
  };
  const string = (): string | null => {
    const value = values[next++];
    return value === null ? null : unicode(value as Text, call);
  };
  return print(unicode(format, call), {
    int: () => int(number(), call),
    long: () => number() | 0,
    real: number,
    character: () =>
      typeof values[next] === "string" ? (string()?.[0] ?? "") : characterOf(number() & 0xff),
    string,
    storeCount(): void {
      throw new TypeError(`${call}: %n needs a pointer, which only compiled C has`);
    },
  });
}
