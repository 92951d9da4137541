/** FNV-1a, 32 bits: it tells accidents apart, and makes no claim against forgery. */

export const HASH_START = 0x811c9dc5;

function hashByte(hash: number, byte: number): number {
  return Math.imul(hash ^ byte, 0x01000193);
}

export function hashBytes(hash: number, bytes: Uint8Array | Uint8ClampedArray): number {
  let result = hash;
  for (let i = 0; i < bytes.length; i++) result = hashByte(result, bytes[i]);
  return result;
}

export function hashText(hash: number, text: string): number {
  let result = hash;
  for (let i = 0; i < text.length; i++) result = hashByte(result, text.charCodeAt(i));
  return result;
}

export function hashToHex(hash: number): string {
  return (hash >>> 0).toString(16).padStart(8, "0");
}
