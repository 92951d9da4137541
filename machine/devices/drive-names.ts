/** The drive keeps names as text. A program spells them in bytes: code page 437, or GBK if it has asked for that. */

import { CP437, cp437FromUnicode } from "../cp437.ts";
import { gbkFromUnicode } from "../gbk.ts";
import { HASH_START, hashText } from "../hash.ts";
import { decodeBytes } from "../text.ts";

const UNDERSCORE = 0x5f;

/** DOS ignores the case of ASCII letters. */
export function dosName(name: string): string {
  return name.replace(/[a-z]+/g, (letters) => letters.toUpperCase());
}

/** What can be worked out from a drive's names, kept while they stay the same. */
export class NameIndex {
  readonly stamp: number;
  private readonly stored: string[];
  private readonly upperCase: string[];

  constructor(stored: string[]) {
    this.stored = stored;
    this.upperCase = stored.map(dosName);
    this.stamp = hashText(HASH_START, stored.join("\0")) >>> 0;
  }

  isOf(files: Map<string, unknown>): boolean {
    let i = 0;
    for (const name of files.keys()) if (name !== this.stored[i++]) return false;
    return i === this.stored.length;
  }

  /** The first stored name that is one of these to DOS. */
  firstOf(names: string[]): string | undefined {
    const places = names.map((name) => this.upperCase.indexOf(name)).filter((place) => place >= 0);
    return places.length > 0 ? this.stored[Math.min(...places)] : undefined;
  }
}

/** What the bytes may mean, the likelier first. Revision 1 stored a Chinese name as code page 437. */
export function readingsOf(bytes: Uint8Array, isGbk: boolean): string[] {
  let plain = "";
  for (const byte of bytes) plain += CP437[byte];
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
