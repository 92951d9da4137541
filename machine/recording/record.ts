import { toBase64 } from "../base64.ts";
import type { Hardware } from "../hardware.ts";
import { HASH_START, hashBytes, hashText, hashToHex } from "../hash.ts";
import type { Inputs } from "../input/inputs.ts";
import type { Program } from "../io.ts";
import type { LastPicture } from "../last-picture.ts";
import type { Settings } from "../options.ts";
import type { Pc } from "../pc.ts";
import { checksum, type EndCheck, FORMAT, FORMAT_VERSION, NO_FONT, type Recording } from "./format.ts";
import { encodeInputs } from "./input-codec.ts";

/** What a recording needs to know of a `Machine`. */
interface Recordable extends Pick<Pc, "files" | "status"> {
  revision: number;
  program: Program | undefined;
  settings: Settings;
  hardware: Hardware;
  inputs: Inputs;
  lastPicture: LastPicture;
  keysTaken: number;
  reached: number;
}

export function endCheck(machine: Recordable): EndCheck {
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
    const { fontCard, drive } = machine.hardware.devices;
    if (fontCard.wentBeyondBuiltIn || drive.askedForFont) check.font = fontDigest(machine);
  }
  return check;
}

export function fontDigest({ settings: { font } }: Recordable): string {
  return font ? hashToHex(hashBytes(HASH_START, font)) : NO_FONT;
}

export function record(machine: Recordable): Recording {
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
