/** Says in which encoding the shown file was read, and reads it again in another. */

import type { JSX } from "preact";
import { type Phrase, t } from "../shared/settings.ts";
import { isEdited, readAs } from "./files/encoding.ts";
import type { EditorProps } from "./props.ts";
import { replaceFiles } from "./replace-files.ts";

const COMMON: Readonly<Record<string, Phrase>> = {
  "utf-8": { en: "UTF-8", zh: "UTF-8" },
  gbk: { en: "GBK (Chinese)", zh: "GBK（中文）" },
  cp437: { en: "cp437 (DOS)", zh: "cp437（DOS）" },
  big5: { en: "Big5 (Chinese)", zh: "Big5（繁体中文）" },
  shift_jis: { en: "Shift-JIS (Japanese)", zh: "Shift-JIS（日文）" },
  "windows-1251": { en: "1251 (Cyrillic)", zh: "1251（西里尔文）" },
  "windows-1252": { en: "1252 (Western)", zh: "1252（西欧）" },
};
/** The rest of the WHATWG Encoding Standard, which is what `TextDecoder` knows. */
const OTHERS = [
  ...["euc-jp", "euc-kr", "gb18030", "ibm866", "iso-2022-jp"],
  ...[2, 3, 4, 5, 6, 7, 8, 10, 13, 14, 15, 16].map((part) => `iso-8859-${part}`),
  ...["koi8-r", "koi8-u", "macintosh", "x-mac-cyrillic", "utf-16be", "utf-16le"],
  ...[874, 1250, 1253, 1254, 1255, 1256, 1257, 1258].map((page) => `windows-${page}`),
];

const ENCODING_WORDS = {
  readAs: { en: "Read as", zh: "编码" },
  read: (name: string) => ({ en: `Read again as ${name}.`, zh: `已按 ${name} 重新读取。` }),
  readWithoutEdits: (name: string) => ({
    en: `Read again as ${name}, as it was opened. Your changes to it are in the history.`,
    zh: `已按 ${name} 重新读取打开时的内容。你对它的修改保存在历史记录里。`,
  }),
};

export function EncodingChoice(props: EditorProps): JSX.Element | null {
  const shown = props.workspace.shownFile;
  if (!shown.original) return null;
  const { encoding: present } = shown.original;

  /** Also rereads the unedited files that were read in the same encoding, since a program's files are saved alike. */
  function choose(encoding: string): void {
    const alike = props.workspace
      .current()
      .files.filter(
        (file) => file.name === shown.name || (file.original?.encoding === present && !isEdited(file)),
      );
    const said = alike.some(isEdited) ? ENCODING_WORDS.readWithoutEdits : ENCODING_WORDS.read;
    replaceFiles(
      props,
      alike.map((file) => readAs(file, encoding)),
      said(encoding),
    );
  }

  return (
    <label class="editor-encoding">
      {t(ENCODING_WORDS.readAs)}{" "}
      <select value={present} onChange={(event) => choose(event.currentTarget.value)}>
        {[...Object.keys(COMMON), ...OTHERS].map((name) => (
          <option key={name} value={name}>
            {name in COMMON ? t(COMMON[name]) : name}
          </option>
        ))}
      </select>
    </label>
  );
}
