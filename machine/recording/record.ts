import { toBase64 } from "../base64.ts";
import { HASH_START, hashBytes, hashText, hashToHex } from "../hash.ts";
import type { Machine } from "../machine.ts";
import { checksum, type EndCheck, FORMAT, FORMAT_VERSION, NO_FONT, type Recording } from "./format.ts";
import { encodeInputs } from "./input-codec.ts";

export function endCheck(machine: Machine): EndCheck {
  let drive = HASH_START;
  for (const [name, bytes] of [...machine.files].sort(([a], [b]) => (a < b ? -1 : 1))) {
    drive = hashBytes(hashText(drive, `${name}/${bytes.length}/`), bytes);
  }
  const check: EndCheck = {
    status: machine.status,
    drive: hashToHex(drive),
    keys: hashToHex(machine.keysTaken),
  };
  if (machine.program?.source) {
    check.picture = machine.lastPicture.digest();
    if (machine.hardware.devices.fontCard.wentBeyondBuiltIn) check.font = fontDigest(machine);
  }
  return check;
}

export function fontDigest({ settings: { font } }: Machine): string {
  return font ? hashToHex(hashBytes(HASH_START, font)) : NO_FONT;
}

export function record(machine: Machine): Recording {
  const { id, revision, source } = machine.program ?? {};
  const { date, language, files } = machine.settings;
  const content: Omit<Recording, "checksum"> = {
    format: FORMAT,
    version: FORMAT_VERSION,
    machine: machine.revision,
    program: machine.program ? JSON.parse(JSON.stringify({ id, revision, source })) : { idle: true },
    options: {
      date,
      language,
      files: Object.fromEntries([...files].map(([name, bytes]) => [name, toBase64(bytes)])),
    },
    inputs: encodeInputs(machine.inputs.log),
    end: machine.reached,
    check: endCheck(machine),
  };
  return { ...content, checksum: checksum(content) };
}
