/** Makes the three copies of a function's code, which differ in how they reach RAM and in what they tell a debugger. */

import type { Copy } from "../runtime/image.ts";

/** Stands in the code wherever a function is about to pause, or to call one that may. */
export const BEFORE_PAUSE = "BEFORE_PAUSE";

const MARK = /io\.line\([^;]*;/g;
const STATEMENT_MARK = /io\.line\(positions\[(\d+)\],frame\);/g;
const TELL_LATEST_MARK = "mark<0||(io.line(positions[mark],frame),mark=-1)";

/** An access of a byte, or of a word that is a variable. Those lie at even addresses, and so do frames. */
const BYTE = /mem\.(getUint|getInt|setInt)8\((\w+|\(frame\+\d+\))(?:,(\w+))?,true\)/g;
const WORD = /mem\.(getUint|getInt|setInt)16\((\d*[02468]|\(frame\+\d*[02468]\))(?:,(\w+))?,true\)/g;

/** For the copies of the code that reach RAM directly: a typed array is about twice as fast as a `DataView`. */
function withTypedArrays(code: string): string {
  return code
    .replace(BYTE, (_, how, at, value) =>
      value ? `(u8[${at}]=${value})` : how === "getInt" ? `(u8[${at}]<<24>>24)` : `u8[${at}]`,
    )
    .replace(WORD, (_, how, at, value) => {
      const element = `i16[${at.replace(/\d+/, (offset: number) => offset / 2).replace("frame", "(frame>>1)")}]`;
      return value ? `(${element}=${value})` : how === "getInt" ? element : `(${element}&65535)`;
    });
}

export function copyOf(code: string, copy: Copy, mayPause: boolean): string {
  if (copy === "bus") return code.replace(MARK, "if(run.isFollowed)$&").replaceAll(BEFORE_PAUSE, "0");
  if (copy === "direct" || !mayPause)
    return withTypedArrays(code.replace(MARK, "").replaceAll(BEFORE_PAUSE, "0"));
  // Only a program that has paused can be looked at, so the marks in between need not be told.
  return withTypedArrays(code.replace(STATEMENT_MARK, "mark=$1;").replaceAll(BEFORE_PAUSE, TELL_LATEST_MARK));
}
