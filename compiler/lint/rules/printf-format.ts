/** A format of `printf` or its kin that does not suit its arguments. */

import { CONVERSION } from "../../../turboc/format/print.ts";
import type { Expression } from "../../tree/tree.ts";
import { type Type, typeName } from "../../tree/types.ts";
import { conversionFor, formatCall, hasWrongCount } from "../formats.ts";
import { arrayBehind, nameOf, written } from "../reading.ts";
import type { Piece, Say } from "../rule.ts";

interface Wanted {
  text: string;
  size: string;
  letter: string;
}

function suits({ size, letter }: Wanted, type: Type): boolean {
  const isLong = /l/i.test(size) && letter !== "c";
  if (/[feEgG]/.test(letter)) return type.kind === "real" && (type.size === 10) === size.includes("L");
  if (letter === "p" || letter === "n") return type.kind === "pointer" || type.kind === "integer";
  // A structure that begins with a name may stand for that name.
  if (letter === "s")
    return (
      type.kind === "pointer" && !(type.target.size > 1 && /integer|real|pointer/.test(type.target.kind))
    );
  // Courses print addresses as numbers.
  if (type.kind === "pointer") return letter !== "c" && (isLong || !type.model);
  return type.kind === "integer" && (type.size === 4) === isLong;
}

function check(wanted: Wanted, argument: Expression, format: string, say: Say): void {
  const value = written(argument);
  const { at, type } = value;
  const advice = conversionFor(type, "printf");
  const isAddressShown =
    type.kind === "pointer" && /[di]/.test(wanted.letter) && !/add?r|loc|ptr|point|&/i.test(format);
  if (!suits(wanted, type)) say.warn(at, "format-type", wanted.text, nameOf(value), typeName(type), advice);
  else if (isAddressShown && value.kind === "address") {
    if (!arrayBehind(value)) say.note(at, "address-printed", wanted.text, nameOf(value.operand));
    else if (advice) say.note(at, "format-type", wanted.text, nameOf(value), typeName(type), advice);
  }
}

export function printfFormat({ nodes }: Piece, say: Say): void {
  for (const node of nodes) {
    const call = formatCall("printf", node);
    if (!call) continue;
    const wanted: Wanted[] = [];
    let unknown = "";
    for (const [text, , width, precision, size, letter] of call.format.matchAll(CONVERSION)) {
      if (text === "%%") continue;
      if (!/^[diouxXfeEgGcspn]$/.test(letter)) {
        unknown = text.slice(0, text.length - letter.length) + letter.slice(0, 1).trim();
        break;
      }
      for (const each of [width, precision])
        if (each === "*") wanted.push({ text: "*", size: "", letter: "d" });
      wanted.push({ text, size, letter });
    }
    // From an unknown conversion on, the format is printed as it stands, which does no harm to "100%".
    if (unknown && call.args.length > wanted.length) say.warn(call.at, "format-unknown", unknown, call.name);
    else if (!hasWrongCount(call, wanted.length, say))
      for (const [i, each] of wanted.entries()) check(each, call.args[i], call.format, say);
  }
}
