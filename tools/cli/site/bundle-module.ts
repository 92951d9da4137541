/** Joins a module and all that it imports into one script for the page. Types are dropped, and not checked. */

import { basename, dirname, join, resolve, sep } from "node:path";
import { type BuildFailure, build, type Message, type Plugin } from "esbuild";
import { decodeBytes } from "../../../machine/index.ts";
import { inBothLanguages, type SourceProblem } from "../../formats/index.ts";
import { PACKAGE_ROOT } from "../package-root.ts";
import { isInside } from "../project.ts";

export type Bundle =
  { script: string; sourceMap: string; warnings: SourceProblem[] } | { problems: SourceProblem[] };

function isLibrary(path: string): boolean {
  return path.split(sep).includes("node_modules") || isInside(join(PACKAGE_ROOT, "dist"), path);
}

/** `read` gets the paths of the program's own files, even if it has problems. */
export async function bundleModule(path: string, read: Set<string>): Promise<Bundle> {
  const folder = resolve(dirname(path));
  const noteFiles: Plugin = {
    name: "note-files",
    setup: ({ onLoad }) =>
      onLoad({ filter: /./, namespace: "file" }, (file) => {
        if (!isLibrary(file.path)) read.add(file.path);
        return undefined;
      }),
  };
  try {
    const { outputFiles, warnings } = await build({
      absWorkingDir: folder,
      entryPoints: [`./${basename(path)}`],
      outfile: "program.js",
      write: false,
      bundle: true,
      format: "esm",
      target: "es2022",
      charset: "utf8",
      sourcemap: "external",
      logLevel: "silent",
      plugins: [noteFiles],
    });
    const [script, map] = ["program.js", "program.js.map"].map(
      (name) => outputFiles.find((file) => basename(file.path) === name)?.text ?? "",
    );
    const sourceMap: { sources: string[] } = JSON.parse(map);
    // The page, like a browser's own tools, passes over these when it looks for the line of an error.
    const ignoreList = sourceMap.sources.flatMap((source, i) =>
      isLibrary(resolve(folder, source)) ? i : [],
    );
    return {
      script,
      sourceMap: JSON.stringify({ ...sourceMap, ignoreList }),
      warnings: warnings.map(problemOf),
    };
  } catch (thrown) {
    const { errors } = thrown as Partial<BuildFailure>;
    if (!errors) throw thrown;
    return { problems: errors.map(problemOf) };
  }
}

function problemOf({ text, location }: Message): SourceProblem {
  const message = inBothLanguages(text);
  if (!location) return { message };
  const { file, line, lineText } = location;
  // esbuild counts bytes, from 0.
  const column = decodeBytes(Buffer.from(lineText).subarray(0, location.column)).length + 1;
  return { message, at: { file, line, column, text: lineText } };
}
