// Lets Node import the sources. tsx would do, but it renames each closure as it is made, which slows a boot.
import { readFile } from "node:fs/promises";
import { register } from "node:module";
import { isMainThread } from "node:worker_threads";
import { transform } from "esbuild";

export async function load(url, context, next) {
  if (!/^file:.*\.m?ts(\?|$)/.test(url)) return next(url, context);
  const options = { loader: "ts", format: "esm", target: "node20.19", sourcefile: url, sourcemap: "inline" };
  const { code } = await transform(await readFile(new URL(url), "utf8"), options);
  return { format: "module", source: code, shortCircuit: true };
}

if (isMainThread) register(import.meta.url);
