/** What the editor says of the files that are opened, in English and Chinese. */

import { DRIVE_BYTES, DRIVE_FILES } from "../../../machine/index.ts";
import { MAX_OPENED_FILES } from "../../shared/arrivals.ts";
import type { Phrase } from "../../shared/settings.ts";

export const MAX_OPENED_MEGABYTES = 512;
export const MAX_SOURCE_MEGABYTES = 4;
const DRIVE_MEGABYTES = DRIVE_BYTES >> 20;
const MAX_NAMED = 5;

function some(names: string[]): string {
  return names.slice(0, MAX_NAMED).join(", ") + (names.length > MAX_NAMED ? ` … (${names.length})` : "");
}

export const FILE_WORDS = {
  tooMuch: {
    en: `Nothing was opened: the limit is ${MAX_OPENED_FILES.toLocaleString("en")} files and ${MAX_OPENED_MEGABYTES} MB at a time, counting both a ZIP and what it holds.`,
    zh: `未打开任何文件：一次最多 ${MAX_OPENED_FILES} 个文件、${MAX_OPENED_MEGABYTES} MB（ZIP 本身和解压出的内容都计算在内）。`,
  },
  unreadable: (name: string): Phrase => ({ en: `${name} could not be read.`, zh: `无法读取 ${name}。` }),
  badZip: (name: string): Phrase => ({
    en: `${name} cannot be unpacked: it is cut short, damaged or has a password.`,
    zh: `无法解压 ${name}：文件不完整、已损坏或设有密码。`,
  }),
  otherArchive: (name: string): Phrase => ({
    en: `${name} is not a ZIP. Unpack it, and open the folder.`,
    zh: `${name} 不是 ZIP 文件。请先解压，再打开文件夹。`,
  }),
  tooLarge: (name: string): Phrase => ({
    en: `${name} is larger than the limit of ${MAX_SOURCE_MEGABYTES} MB for source.`,
    zh: `${name} 超过了源文件 ${MAX_SOURCE_MEGABYTES} MB 的上限。`,
  }),
  leftOut: (names: string[]): Phrase => ({
    en: `Left out: ${some(names)}. The drive holds ${DRIVE_MEGABYTES} MB, in at most ${DRIVE_FILES.toLocaleString("en")} files.`,
    zh: `未能放入：${some(names)}。C 盘最多容纳 ${DRIVE_MEGABYTES} MB、${DRIVE_FILES} 个文件。`,
  }),
  sameNames: (names: string[]): Phrase => ({
    en: `Left out, since the program has another file of that name: ${some(names)}.`,
    zh: `程序中已有同名文件，因此未加入：${some(names)}。`,
  }),
  shelved: (names: string[]): Phrase => ({
    en: `On the drive, not among the tabs, since the program has another source file of that name: ${some(names)}.`,
    zh: `程序中已有同名的源文件，因此这些文件放在 C 盘上，不在标签页里：${some(names)}。`,
  }),
  badInput: { en: "The input was left out, since it cannot be typed", zh: "输入内容无法键入，因此未加入" },
  several: (count: number): Phrase => ({
    en: `${count} programs have been opened. They are under Drafts.`,
    zh: `已打开 ${count} 个程序，都在“草稿”里。`,
  }),
  alreadyHere: (count: number): Phrase => ({
    en:
      count === 1
        ? "1 draft is already here, unchanged, so it was not added again."
        : `${count} drafts are already here, unchanged, so they were not added again.`,
    zh: `有 ${count} 份草稿已经存在且内容相同，没有重复添加。`,
  }),
  recordings: (first: string, count: number): Phrase =>
    count === 1
      ? { en: `${first} is a recording.`, zh: `${first} 是一段录像。` }
      : {
          en: `${first} is the first of ${count} recordings. To play another, open it by itself.`,
          zh: `共有 ${count} 段录像，第一段是 ${first}。要播放其他录像，请单独打开。`,
        },
  play: { en: "Play it", zh: "播放" },
  replaced: (names: string[]): Phrase => ({
    en: `Replaced in this program: ${some(names)}. What was there before is in History.`,
    zh: `已替换当前程序中的 ${some(names)}，原来的内容保留在“历史”里。`,
  }),
  openApart: { en: "Open as a new draft instead", zh: "改为作为新草稿打开" },
};
