/** What each register and field does, in a sentence. The panels and the monitor's `help` both read it. */

import { BOARD } from "./board.ts";
import { COLOUR } from "./colour.ts";
import { CRTC } from "./crtc.ts";
import type { Field } from "./entry.ts";
import { EXTENSION } from "./extension.ts";
import { MEMORY } from "./memory.ts";

export interface Term {
  register: string;
  field?: string;
  en: string;
  zh: string;
}

export const GLOSSARY: readonly Term[] = [...MEMORY, ...CRTC, ...EXTENSION, ...COLOUR, ...BOARD].flatMap(
  ([register, en, zh, ...fields]) => [
    { register, en, zh },
    ...fields.map(([field, en, zh]: Field) => ({ register, field, en, zh })),
  ],
);

export function termFor(register: string, field?: string): Term | undefined {
  return GLOSSARY.find((term) => term.register === register && term.field === field);
}

/** Case, spaces and the spelling of "colour" do not matter, and a chip needs no number. */
function plain(name: string): string {
  return name
    .toLowerCase()
    .replace(/^82\d\d |[^\da-z]/g, "")
    .replace("color", "colour");
}

/** A register of that name with all its fields, and every field of that name. */
export function termsNamed(name: string): Term[] {
  const wanted = plain(name);
  return GLOSSARY.filter(
    ({ register, field }) => plain(register) === wanted || (field && plain(field) === wanted),
  );
}
