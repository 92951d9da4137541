/** The machine's workings, for the root module, the tools and the page. Guests see only io.ts. */

export { fromBase64, toBase64 } from "./base64.ts";
export { CARDS, DRIVE_BYTES, DRIVE_FILES } from "./cards.ts";
export type { Files } from "./devices/drive.ts";
export { dosName } from "./devices/drive-names.ts";
export type { Sound } from "./devices/pit.ts";
export { applyEvent, BusEvent, type Observer } from "./events.ts";
export { Hardware, type HardwareState } from "./hardware.ts";
export type { Action, Input } from "./input/inputs.ts";
export { KEY_NAMES, keyNamed, keystrokeFor, nameOfKey } from "./input/keys.ts";
export { parseScript } from "./input/script.ts";
export * from "./io.ts";
export { isBlank } from "./last-picture.ts";
export { Machine, machineOf, maxMsOf } from "./machine.ts";
export type { BootOptions, Language } from "./options.ts";
export { type Pc, type Picture, pixelValues, type Screen } from "./pc.ts";
export { ForgottenWaitError } from "./processor.ts";
export { NO_FONT, type Recording } from "./recording/format.ts";
export { playToEnd, startReplay } from "./recording/replay.ts";
export { NewerRecordingError, RecordingError, validateRecording } from "./recording/validate.ts";
export type { Status } from "./runner.ts";
export { screenText } from "./screen-text.ts";
export { nearest, quote } from "./suggest.ts";
export { finish, partOf, runTo, type Work } from "./work.ts";
