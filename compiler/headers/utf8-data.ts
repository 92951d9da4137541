/** A program reads its data as bytes, as under DOS, so UTF-8 comes out as other characters. This says so. */

import { decodeBytes, isUtf8 } from "../../machine/io.ts";
import type { Runtime } from "../runtime/native.ts";
import { hasChinese } from "../source/encoding.ts";

const BYTE_ORDER_MARK = "\xef\xbb\xbf";
/** A buffer may begin and end within a character. */
const CUT_ENDS = /^[\x80-\xbf]{1,2}|([\xc2-\xef]|[\xe0-\xef][\x80-\xbf])$/g;

/** Gives a function that looks at each buffer of a file, up to the first that is not plain ASCII. */
export function watchForUtf8(c: Runtime, name: string): (buffer: string) => void {
  let isSettled = false;
  return (buffer) => {
    if (isSettled || !/[\x80-\xff]/.test(buffer)) return;
    isSettled = true;
    const bytes = Uint8Array.from(buffer.replace(CUT_ENDS, ""), (byte) => byte.charCodeAt(0));
    const isChinese = isUtf8(bytes) && hasChinese(decodeBytes(bytes));
    if (!isChinese && !buffer.startsWith(BYTE_ORDER_MARK)) return;
    c.report("note", "unicode-data", name, isChinese);
  };
}
