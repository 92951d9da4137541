/** The drive keeps names as text. A program spells them in bytes: code page 437, or GBK if it has asked for that. */

import { CP437, cp437FromUnicode } from "../cp437.ts";
import { gbkFromUnicode } from "../gbk.ts";
import { decodeBytes } from "../text.ts";

const UNDERSCORE = 0x5f;

/** What the bytes may mean, the likelier first. Revision 1 stored a Chinese name as code page 437. */
export function readingsOf(bytes: Uint8Array, isGbk: boolean): string[] {
  const plain = Array.from(bytes, (byte) => CP437[byte]).join("");
  const chinese = isGbk ? decodeBytes(bytes, "gbk") : plain;
  return chinese === plain || chinese.includes("\ufffd") ? [plain] : [chinese, plain];
}

export function spell(name: string, isGbk: boolean): number[] {
  const codes = Array.from(name, (character) => character.charCodeAt(0));
  const needsGbk = isGbk && codes.some((code) => cp437FromUnicode(code) === undefined);
  return codes.flatMap((code) => {
    const pair = needsGbk ? gbkFromUnicode(code) : undefined;
    return pair === undefined ? [cp437FromUnicode(code) ?? UNDERSCORE] : [pair >> 8, pair & 0xff];
  });
}
