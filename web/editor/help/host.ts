/** What the help asks of the editor around it, and what it knows of the names there. */

import { type EditorState, Facet, type Text } from "@codemirror/state";
import { Names, outlineOf, type Source } from "./c/names.ts";
import { commentOn, type Declaration } from "./c/outline.ts";
import { reference } from "./library/index.ts";

export interface Host {
  /** The name of the file being edited. */
  shown(): string;
  files(): Source[];
  /** Shows a file of the project, with a range of it selected. */
  reveal(file: string, from: number, to: number): void;
}

export const host = Facet.define<Host, Host>({ combine: ([first]) => first });

/** The file is parsed again at each keystroke. Beyond this length, help comes only when it is asked for. */
const LONGEST_LIVE = 300_000;

export const isLive = ({ doc }: EditorState): boolean => doc.length <= LONGEST_LIVE;

const sources = new WeakMap<Text, Source>();

export function namesIn(state: EditorState): Names {
  const { shown, files } = state.facet(host);
  const known = sources.get(state.doc);
  const source = known?.name === shown() ? known : { name: shown(), text: state.doc.toString() };
  sources.set(state.doc, source);
  return new Names(
    source,
    files().filter(({ name }) => name !== source.name),
    reference.declared.globals,
  );
}

/** Where one of the program's own names is declared, and what its comment says. */
export function originOf(state: EditorState, declaration: Declaration): { place: string; comment?: string } {
  const source = [namesIn(state).source, ...state.facet(host).files()].find(
    ({ name }) => name === declaration.file,
  );
  if (!source) return { place: declaration.file };
  const line = source.text.slice(0, declaration.from).split("\n").length;
  return { place: `${source.name}:${line}`, comment: commentOn(outlineOf(source), source.text, declaration) };
}
