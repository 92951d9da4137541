/** What the names at a place in one file of a project mean, and which could stand there. */

import { type Declaration, type Outline, outline } from "./outline.ts";
import { depthChange, indexBefore, isIdentifier, TAG_WORDS, type Token } from "./tokens.ts";

export interface Source {
  name: string;
  text: string;
}

export interface Call {
  /** The overloads, best first. */
  callees: Declaration[];
  /** Where the function's name starts. */
  from: number;
  /** Which argument the place is in, from 0. */
  argument: number;
}

/** How far a chain of members or typedefs is followed. A half-typed one may be a circle. */
const DEEPEST = 40;

const outlines = new WeakMap<Source, Outline>();

export function outlineOf(source: Source): Outline {
  const known = outlines.get(source) ?? outline(source.name, source.text);
  outlines.set(source, known);
  return known;
}

export class Names {
  readonly source: Source;
  private readonly outline: Outline;
  private readonly tokens: Token[];
  /** What the project's files declare outside functions, this file's first. */
  private readonly globals: Declaration[];
  private readonly others: Source[];
  private readonly library: Declaration[];

  constructor(source: Source, others: Source[], library: Declaration[]) {
    this.source = source;
    this.outline = outlineOf(source);
    this.tokens = this.outline.tokens.filter(({ kind }) => kind !== "comment");
    this.others = others;
    this.library = library;
    const isShared = ({ isStatic, file }: Declaration): boolean => !isStatic || /\.h(pp)?$/i.test(file);
    const foreign = others.flatMap((other) => outlineOf(other).declarations).filter(isShared);
    this.globals = [...this.outline.declarations, ...foreign].filter(({ block }) => !block);
  }

  /** The headers that any of the project's files includes, in small letters. */
  included(): Set<string> {
    const lines = [this.source, ...this.others].flatMap(({ text }) => [
      ...text.matchAll(/#\s*include\s*[<"]([\w./]+)/g),
    ]);
    return new Set(lines.map(([, name]) => name.toLowerCase()));
  }

  /** The name that a position is in or next to. */
  wordAt(position: number): Token | undefined {
    const i = indexBefore(this.tokens, position + 1);
    return [this.tokens[i], this.tokens[i - 1]].find(
      (token) => token?.kind === "name" && token.to >= position,
    );
  }

  isInText(position: number): boolean {
    const { tokens } = this.outline;
    const token = tokens[indexBefore(tokens, position)];
    if (token?.kind !== "comment" && token?.kind !== "string") return false;
    const isClosed = /^(\/\*.*\*\/|".*"|'.*')$/s.test(token.text);
    return position < token.to || (position === token.to && !isClosed);
  }

  /** Whether the name that starts here is being given to something new. */
  isDeclaredAt(from: number): boolean {
    const isHere = (each: Declaration): boolean =>
      (each.from === from && !each.owner) || !!each.members?.some((member) => member.from === from);
    return this.outline.declarations.some(isHere);
  }

  /** What the name at a position stands for: its overloads, and a definition before its prototype. */
  meaningsAt(position: number): Declaration[] {
    const word = this.wordAt(position);
    return word ? this.meanings(this.tokens.indexOf(word), 0) : [];
  }

  /** The names that could start at a position, the nearest first. */
  choicesAt(from: number): { choices: Declaration[]; areMembers: boolean } {
    const i = indexBefore(this.tokens, from);
    return { choices: this.after(i, from, 0), areMembers: this.isMember(i + 1) };
  }

  /** The innermost call of something known whose brackets a position is in. */
  callAt(position: number): Call | undefined {
    const { tokens } = this;
    const last = indexBefore(tokens, position);
    let argument = 0;
    for (let i = last; i > 0 && !/^[;{}]$/.test(tokens[i].text); i--) {
      if (tokens[i].directive !== tokens[last].directive) break;
      if (tokens[i].text === ",") argument++;
      else if (depthChange(tokens[i]) < 0) i = this.opener(i);
      else if (depthChange(tokens[i]) > 0) {
        const callees = tokens[i].text === "(" ? this.callees(i - 1) : [];
        const fits = ({ parameters = [] }: Declaration): number =>
          Number(argument < parameters.length || parameters.at(-1) === "...");
        callees.sort((a, b) => fits(b) - fits(a));
        if (callees.length > 0) return { callees, from: tokens[i - 1].from, argument };
        argument = 0;
      }
    }
    return undefined;
  }

  private callees(index: number): Declaration[] {
    const meanings = this.meanings(index, 0);
    const [first] = meanings;
    if (!first) return [];
    const isHere = (each: Declaration): boolean =>
      each.file === this.source.name && each.from === this.tokens[index].from;
    if (first.parameters) return meanings.some(isHere) ? [] : meanings.filter(({ parameters }) => parameters);
    const record =
      first.kind === "variable" && !isHere(first) ? undefined : this.recordOf(first, first.from, 0);
    return record?.members?.filter(({ name }) => name === record.name) ?? [];
  }

  private isMember(index: number): boolean {
    return /^(\.|->|::)$/.test(this.tokens[index - 1]?.text ?? "");
  }

  private meanings(index: number, depth: number): Declaration[] {
    const token = this.tokens[index];
    if (!isIdentifier(token) || depth > DEEPEST) return [];
    const { text, from } = token;
    const own = this.outline.declarations
      .flatMap(({ members = [] }) => members)
      .find((each) => each.from === from);
    const choices = own ? [own] : this.after(index - 1, from, depth);
    const named = choices.filter(({ name }) => name === text);
    // `time` is a function, and `struct time` is not.
    const plain = named.filter(({ kind }) => kind !== "tag");
    const [nearest] = plain.length > 0 && this.tokens[index + 1]?.text !== "::" ? plain : named;
    if (!nearest) return [];
    const isLike = (each: Declaration): boolean =>
      each.name === text &&
      each.block === nearest.block &&
      each.owner === nearest.owner &&
      (each.kind === "tag") === (nearest.kind === "tag");
    const alike = [...new Set([...named, ...this.globals])].filter(isLike);
    const isOwn = (each: Declaration): boolean => each.file !== "";
    // The program's own `line` hides the library's, but a mere prototype of it does not.
    const defined = alike.filter((each) => isOwn(each) && each.defines);
    if (defined.length > 0) return [...defined, ...alike.filter((each) => isOwn(each) && !each.defines)];
    return alike.every(isOwn) ? alike : alike.filter((each) => !isOwn(each));
  }

  /** What could follow the token at `index`. */
  private after(index: number, position: number, depth: number): Declaration[] {
    const text = this.tokens[index]?.text ?? "";
    if (TAG_WORDS.has(text)) return this.visible(position).filter(({ kind }) => kind === "tag");
    const isGlobal = text === "::" && !isIdentifier(this.tokens[index - 1]);
    if (!this.isMember(index + 1) || isGlobal) return this.visible(position);
    return this.membersOf(this.recordEndingAt(index - 1, depth + 1));
  }

  private ownerAt(position: number): Declaration | undefined {
    const owner = this.outline.blocks.findLast(({ from, to }) => from <= position && position < to)?.owner;
    return owner ? this.globals.find(({ name, kind }) => kind === "tag" && name === owner) : undefined;
  }

  private locals(position: number): Declaration[] {
    return this.outline.declarations
      .filter(({ block, from }) => block && from <= position && position < block.to)
      .reverse();
  }

  private visible(position: number): Declaration[] {
    const members = this.membersOf(this.ownerAt(position)).filter(({ name, owner }) => name !== owner);
    return [
      ...this.locals(position),
      ...members,
      ...this.globals.filter(({ owner }) => !owner),
      ...this.library,
    ];
  }

  private membersOf(record: Declaration | undefined): Declaration[] {
    const family = new Set(record && [record]);
    for (const each of family) {
      const bases = (each.bases ?? []).map((name) => this.typeNamed(name, each, each.from, 0));
      for (const base of bases) if (base) family.add(base);
    }
    return [...family].flatMap(({ members = [] }) => members);
  }

  private typeNamed(
    name: string,
    user: Declaration,
    position: number,
    depth: number,
  ): Declaration | undefined {
    const pool =
      user.file === "" ? this.library : [...this.locals(position), ...this.globals, ...this.library];
    const type = pool.find(
      (each) => each.name === name && each !== user && (each.kind === "tag" || each.kind === "type"),
    );
    return this.recordOf(type, position, depth + 1);
  }

  /** The structure or class that something is, points to or returns. */
  private recordOf(
    declaration: Declaration | undefined,
    position: number,
    depth: number,
  ): Declaration | undefined {
    if (!declaration || depth > DEEPEST) return undefined;
    const { kind, type } = declaration;
    if (kind === "tag") return declaration;
    return typeof type === "string" ? this.typeNamed(type, declaration, position, depth) : type;
  }

  /** The same for the expression whose last token is at `index`. */
  private recordEndingAt(index: number, depth: number): Declaration | undefined {
    const { tokens } = this;
    const token = tokens[index];
    if (!token || depth > DEEPEST) return undefined;
    if (token.text === "this") return this.ownerAt(token.from);
    if (depthChange(token) >= 0) return this.recordOf(this.meanings(index, depth)[0], token.from, depth);
    const open = this.opener(index);
    if (token.text === "]" || isIdentifier(tokens[open - 1])) return this.recordEndingAt(open - 1, depth + 1);
    const cast =
      tokens[open + 1]?.text === "(" &&
      this.recordEndingAt(open + (isIdentifier(tokens[open + 2]) ? 2 : 3), depth + 1);
    return cast || this.recordEndingAt(index - 1, depth + 1);
  }

  private opener(close: number): number {
    let i = close;
    for (let depth = -1; depth < 0 && i > 0; ) depth += depthChange(this.tokens[--i]);
    return i;
  }
}
