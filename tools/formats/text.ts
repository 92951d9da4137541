import { decodeBytes, markedEncoding } from "../../machine/index.ts";

/** Text as editors save it: UTF-8 or what its byte order mark says, with or without a final Ctrl-Z. */
export function decodeText(content: Uint8Array | string): string {
  const text = typeof content === "string" ? content : decodeBytes(content, markedEncoding(content));
  return text.slice(text.startsWith("\ufeff") ? 1 : 0, text.endsWith("\x1a") ? -1 : undefined);
}
