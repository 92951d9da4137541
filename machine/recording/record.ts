import { HASH_START, hashByte, hashText, hashToHex } from "../hash.ts";
import type { Machine } from "../machine.ts";
import { toBase64 } from "./base64.ts";
import { checksum, type EndCheck, FORMAT, FORMAT_VERSION, type Recording } from "./format.ts";
import { encodeInputs } from "./input-codec.ts";

export function endCheck(machine: Machine): EndCheck {
  let drive = HASH_START;
  for (const [name, bytes] of [...machine.files].sort(([a], [b]) => (a < b ? -1 : 1))) {
    drive = bytes.reduce(hashByte, hashText(drive, `${name}/${bytes.length}/`));
  }
  return { status: machine.status, drive: hashToHex(drive), keys: hashToHex(machine.keysTaken) };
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
    end: machine.end,
    check: endCheck(machine),
  };
  return { ...content, checksum: checksum(content) };
}
