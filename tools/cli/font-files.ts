/** The stroke font files near a C program. The library opens them by itself, so no string has to name them. */

import { basename, dirname, resolve } from "node:path";
import type { Program } from "../../machine/index.ts";
import { entriesOf, filesBelow, isInside } from "./project.ts";

const FONT_FILE = /\.chr$/i;

/** Those in or below `folder`, or in a BGI folder beside it or above it within `top`. The nearest of each name. */
export function fontFilesOf({ source }: Pick<Program, "source">, folder: string, top: string): string[] {
  if (!source?.files.some(({ text }) => /settextstyle|bgifont/.test(text))) return [];
  const paths = filesBelow(folder).filter((path) => FONT_FILE.test(path));
  for (let place = resolve(folder); place !== resolve(top) && isInside(top, place); ) {
    place = dirname(place);
    paths.push(
      ...entriesOf(place, "isDirectory", /^bgi$/i).flatMap((bgi) => entriesOf(bgi, "isFile", FONT_FILE)),
    );
  }
  const nameOf = (path: string): string => basename(path).toUpperCase();
  return paths.filter((path) => paths.find((other) => nameOf(other) === nameOf(path)) === path);
}
