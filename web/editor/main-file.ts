import { hasMain } from "../../compiler/index.ts";
import type { Project, SourceFile } from "./project.ts";

/** The file to compile. Among several programs, it is the one being shown. */
export function mainFile({ files }: Project, shown?: string): SourceFile {
  const first = files.filter(({ name }) => name === shown);
  return [...first, ...files].find(({ text }) => hasMain(text)) ?? files[0];
}
