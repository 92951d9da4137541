export { difference } from "./difference.ts";
export { GifWriter } from "./gif.ts";
export {
  type HostedData,
  type HostedManifest,
  inBothLanguages,
  keysIn,
  readExports,
  type SourceProblem,
} from "./hosted.ts";
export { escapeHtml } from "./html.ts";
export { unescapeKeys } from "./keys.ts";
export { decodeLink, encodeLink, LinkError } from "./link.ts";
export { listingName } from "./listing.ts";
export { isLitter } from "./litter.ts";
export { plural } from "./plural.ts";
export { decodePng, encodePng, type Picture } from "./png.ts";
export { encodeProgramLink, PROGRAM_LINK_VERSION } from "./program-link.ts";
export {
  checkDriveFits,
  checkRecordingSize,
  formatRecording,
  MAX_RECORDING_BYTES,
  parseRecording,
} from "./recording-file.ts";
export { sha256 } from "./sha256.ts";
export { decodeText } from "./text.ts";
export { isOtherArchiveName, isZipName, unzip } from "./zip.ts";
