/** What the compiler's headers declare, read from the headers themselves. */

import { allHeaders } from "../../../../compiler/index.ts";
import { type Declaration, outline } from "../c/outline.ts";

/**
 * Borland's headers, each with the standard one that includes it. Students know the standard one, so we name
 * that.
 */
const STANDARD: Record<string, string> = {
  "alloc.h": "stdlib.h",
  "process.h": "stdlib.h",
  "mem.h": "string.h",
};

/** How the table names it. */
export function keyOf({ name, kind, owner, text }: Declaration): string {
  if (owner) return `${owner}::${name}`;
  return kind === "tag" && !text.startsWith("class") ? `${text.split(" ")[0]} ${name}` : name;
}

/** The library's own workings start with two underscores, and conversions have no name to write. */
const isPublic = ({ name, text }: Declaration): boolean =>
  !/^(__|~|operator |$)/.test(name) && !/^#define \w+ __/.test(text);

/** Takes the compiler's own marks out: a parameter's role, and the hidden types. */
function tidy(text: string): string {
  return text
    .replace(/ __\w+(?=[,)]|$)/g, "")
    .replace(/__(manipulator|console_change\d)/, "manipulator")
    .replace(/^(inline|typedef __\w+) /, "");
}

function tidied(declaration: Declaration): Declaration {
  const { text, parameters, members, type } = declaration;
  return {
    ...declaration,
    text: tidy(text),
    parameters: parameters?.map(tidy),
    members: members?.filter(isPublic).map(tidied),
    type: typeof type === "object" ? tidied(type) : type,
  };
}

function constant([name, value]: [string, number]): Declaration {
  const text = `${name} = ${value}${value > 15 ? ` /* 0x${value.toString(16).toUpperCase()} */` : ""}`;
  return { name, kind: "constant", file: "", from: 0, text, defines: true };
}

export class Declared {
  /** The library's declarations have no file. */
  readonly globals: Declaration[] = [];
  /** The overloads of each name and member, and the headers that a program can include for it. */
  readonly byKey = new Map<string, { declarations: Declaration[]; headers: string[] }>();

  constructor() {
    for (const { name, header, isIncludable } of allHeaders()) {
      const { text = "", constants = {}, calls, tasks } = header;
      const prototypes = Object.keys({ ...calls, ...tasks }).join(";\n");
      const read = outline("", `${text}\n${prototypes};`).declarations.filter(
        ({ block, name }) => !block && !name.startsWith("operator"),
      );
      const headers = isIncludable ? [name, STANDARD[name]].filter(Boolean) : [];
      for (const declaration of [
        ...read.filter(isPublic).map(tidied),
        ...Object.entries(constants).map(constant),
      ]) {
        if (this.add(declaration, headers)) this.globals.push(declaration);
        if (!declaration.text.startsWith("class")) continue;
        for (const member of declaration.members ?? [])
          if (member.name !== member.owner) this.add(member, headers);
      }
    }
  }

  /** Says whether it is new: two headers may declare the same. */
  private add(declaration: Declaration, headers: string[]): boolean {
    const key = keyOf(declaration);
    const known = this.byKey.get(key) ?? { declarations: [], headers: [] };
    const isNew = !known.declarations.some(({ text }) => text === declaration.text);
    if (isNew) known.declarations.push(declaration);
    this.byKey.set(key, { ...known, headers: [...new Set([...known.headers, ...headers])] });
    return isNew;
  }
}

/** A declaration for reading. A structure shows its members, and a class its constructors. */
export function signatureOf(declaration: Declaration): string {
  const { text, name, kind, type } = declaration;
  const record = kind === "type" && typeof type === "object" ? type : declaration;
  const isClass = record.text.startsWith("class");
  const members = (record.members ?? []).filter((member) => !isClass || member.name === record.name);
  if (members.length === 0)
    return text === `typedef struct ${name}` ? `typedef struct { ... } ${name}` : text;
  if (isClass) return [text, ...members.map((member) => member.text)].join("\n");
  const body = ` {\n${members.map((member) => `    ${member.text};\n`).join("")}}`;
  return text.replace(record.text, () => record.text + body);
}
