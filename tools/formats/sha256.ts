import { sha256 as digest } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";

/** In lower-case hex. The browser's own is asynchronous, and missing on a page served without TLS. */
export function sha256({ buffer, byteOffset, byteLength }: Uint8Array | Uint16Array): string {
  return bytesToHex(digest(new Uint8Array(buffer, byteOffset, byteLength)));
}
