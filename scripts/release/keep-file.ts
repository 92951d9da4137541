import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";

export function keepFile(path: string, content: string | Uint8Array): void {
  if (existsSync(path)) throw new Error(`${path} exists, and what was released never changes`);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
}

export function keepJson(path: string, value: unknown): void {
  keepFile(path, `${JSON.stringify(value, null, 2)}\n`);
}
