/**
 * What a file declares, and where each name can be seen. It works on a program that does not compile, which the
 * compiler's own grammar cannot: what is no declaration is passed over. Macros are not expanded.
 */

import {
  type Declarator,
  declarator,
  skipBrackets,
  skipValue,
  spell,
  splitAtCommas,
  startsLineWithType,
} from "./declarators.ts";
import {
  indexBefore,
  isIdentifier,
  QUALIFIERS,
  TAG_WORDS,
  type Token,
  TYPE_WORDS,
  tokenize,
} from "./tokens.ts";

/** A function's body, or a block in it. */
interface Block {
  from: number;
  to: number;
  /** The class whose members it sees. */
  owner?: string;
}

export interface Declaration {
  name: string;
  kind: "function" | "variable" | "constant" | "macro" | "type" | "tag";
  file: string;
  /** Where its name is. */
  from: number;
  /** As it was written, without a body or a first value. */
  text: string;
  /** False for a prototype, an `extern` and a tag without members. */
  defines: boolean;
  isStatic?: boolean;
  /** The class or structure that it is a member of. */
  owner?: string;
  /** None at file level. */
  block?: Block;
  /** What it is, points to or returns, if that may have members: a name, or a structure written out in place. */
  type?: string | Declaration;
  parameters?: string[];
  members?: Declaration[];
  bases?: string[];
}

export interface Outline {
  /** With the comments and directives. */
  tokens: Token[];
  /** Members are under their tags, unless they are defined outside them. */
  declarations: Declaration[];
  blocks: Block[];
}

interface Specifiers {
  words: Token[];
  type?: Declaration["type"];
  end: number;
}

export function outline(file: string, text: string): Outline {
  const tokens = tokenize(text);
  const uncommented = tokens.filter(({ kind }) => kind !== "comment");
  const reader = new Reader(
    file,
    uncommented.filter(({ directive }) => directive === undefined),
  );
  reader.statements(0);
  return { tokens, declarations: [...macros(file, uncommented), ...reader.found], blocks: reader.blocks };
}

function macros(file: string, tokens: Token[]): Declaration[] {
  return tokens.flatMap(({ from, directive }, i): Declaration[] => {
    if (from !== directive || tokens[i + 1]?.text !== "define") return [];
    let end = i;
    while (tokens[end]?.directive === directive) end++;
    const line = tokens.slice(i, end).filter(({ text }) => text !== "\\");
    const [, , name, open] = line;
    if (name?.kind !== "name") return [];
    const common = { name: name.text, file, from: name.from, defines: true };
    if (open?.text !== "(" || open.from !== name.to)
      return [{ ...common, kind: "constant", text: spell(line) }];
    const close = skipBrackets(line, 3);
    const parameters = splitAtCommas(line.slice(4, close - 1)).map(spell);
    return [{ ...common, kind: "macro", text: spell(line.slice(0, close)), parameters }];
  });
}

class Reader {
  readonly found: Declaration[] = [];
  readonly blocks: Block[] = [];
  private readonly file: string;
  private readonly tokens: Token[];
  private readonly open: Block[] = [];
  /** The index of the `{` whose block was opened early, for its function's parameters. */
  private body = -1;

  constructor(file: string, tokens: Token[]) {
    this.file = file;
    this.tokens = tokens;
  }

  /** Reads to the end of the file, or of a structure's members. Gives the index of what follows. */
  statements(start: number, record?: Declaration): number {
    const floor = this.open.length;
    let i = start;
    while (i < this.tokens.length) {
      const { text, from, to } = this.tokens[i];
      if (text === "}" && record && this.open.length === floor) return i + 1;
      if (text === "{" && i !== this.body) this.enter(from, this.open.at(-1)?.owner);
      else if (text === "}") this.leave(Math.max(this.open.length - 1, 0), to);
      if (/^[{};]$/.test(text)) i++;
      else if (text === "for" || this.text(i + 1) === ":") i += 2;
      else i = this.declaration(i, this.open.length === floor ? record : undefined) ?? this.skipStatement(i);
    }
    return i;
  }

  private text(index: number): string {
    return this.tokens[index]?.text ?? "";
  }

  private enter(from: number, owner: string | undefined): void {
    const block = { from, to: Number.POSITIVE_INFINITY, owner };
    this.blocks.push(block);
    this.open.push(block);
  }

  private leave(depth: number, position: number): void {
    for (const block of this.open.splice(depth)) block.to = position;
  }

  private skipStatement(start: number): number {
    const ends = (at: number): boolean =>
      /^([{};]|for)$/.test(this.text(at)) || startsLineWithType(this.tokens, at);
    let i = start + 1;
    while (i < this.tokens.length && !ends(i)) i++;
    return i;
  }

  private add(name: Token, parts: Partial<Declaration>, record?: Declaration): Declaration {
    const place = record ? { owner: record.name } : { block: this.open.at(-1) };
    const plain = { name: name.text, file: this.file, from: name.from, text: name.text, defines: true };
    const declaration: Declaration = { ...plain, kind: "variable", ...place, ...parts };
    (record?.members ?? this.found).push(declaration);
    return declaration;
  }

  /** Gives the index of what follows, or nothing if no declaration starts here. */
  private declaration(start: number, record?: Declaration): number | undefined {
    const { tokens } = this;
    const { words, type, end } = this.specifiers(tokens, start, record);
    const has = (word: string): boolean => words.some(({ text }) => text === word);
    const isLocal = this.open.length > 0 && !record;
    for (let i = end; ; i++) {
      const found = declarator(tokens, i);
      if (!found) return i > start ? i : undefined;
      const { at, name, owner = record?.name, parameters } = found;
      const body = this.bodyOf(found);
      // `main() {` has no type, and nor has a constructor. Any other line like them is a statement.
      if (words.length === 0 && !(parameters && (isLocal ? body && name === "main" : body || record)))
        return undefined;
      // A line that is still being typed, such as `int`, does not declare what the next one calls.
      if (isLocal && i === end && tokens[at].first && parameters && !body) return i;
      // Functions do not nest, so a brace is missing before this one.
      if (body && !record) this.leave(0, tokens[start].from);
      const isFunction = parameters && (body || areParameters(parameters, isLocal));
      const text = `${spell(words)} ${spell(tokens.slice(i, parameters && !isFunction ? at + 1 : found.end))}`;
      const kind = has("typedef") ? "type" : isFunction ? "function" : "variable";
      const defines = isFunction ? body !== undefined : !has("extern");
      const parts = { name, kind, text: text.trim(), type, owner, defines, isStatic: has("static") } as const;
      this.add(tokens[at], { ...parts, parameters: isFunction ? parameters.map(spell) : undefined }, record);
      if (body) return this.enterFunction(found, body, owner);
      i = /^[=:]$/.test(this.text(found.end)) ? skipValue(tokens, found.end + 1) : found.end;
      if (this.text(i) !== ",") return i;
    }
  }

  /** The index of a function's `{`, which a constructor's list or K&R's parameters may come before. */
  private bodyOf({ parameters, end }: Declarator): number | undefined {
    if (!parameters) return undefined;
    if (this.text(end) === "{") return end;
    const named =
      parameters.length > 0 && parameters.every((each) => each.length === 1 && isIdentifier(each[0]));
    const isOld = named && this.open.length === 0 && this.tokens[end]?.kind === "name";
    if (!isOld && this.text(end) !== ":") return undefined;
    let i = end;
    while (i < this.tokens.length && !/^[{}]$/.test(this.text(i))) i++;
    return this.text(i) === "{" && isOld === (this.text(i - 1) === ";") ? i : undefined;
  }

  private enterFunction({ at, parameters = [], end }: Declarator, body: number, owner?: string): number {
    this.enter(this.tokens[at].to, owner);
    this.body = body;
    for (const tokens of parameters) {
      const specifiers = this.specifiers(tokens, 0);
      const found = specifiers.end > 0 && declarator(tokens, specifiers.end);
      if (found) this.add(tokens[found.at], { text: spell(tokens), type: specifiers.type });
    }
    return this.text(end) === ":" ? body : end;
  }

  private specifiers(tokens: Token[], start: number, record?: Declaration): Specifiers {
    const words: Token[] = [];
    let type: Specifiers["type"];
    let hasType = false;
    let i = start;
    while (i < tokens.length) {
      const { text } = tokens[i];
      const next = tokens[i + 1];
      if (TAG_WORDS.has(text) && !hasType) {
        const head = tokens.slice(i, i + (isIdentifier(next) ? 2 : 1));
        words.push(...head);
        i += head.length;
        type = head[1]?.text;
        if (tokens === this.tokens && /^[:{]$/.test(this.text(i))) [type, i] = this.tag(head, i, record);
      } else if (TYPE_WORDS.has(text) || QUALIFIERS.has(text)) words.push(tokens[i++]);
      else if (!hasType && isIdentifier(tokens[i]) && this.followsType(next)) {
        type = text;
        words.push(tokens[i++]);
      } else break;
      hasType ||= !QUALIFIERS.has(text);
    }
    return { words, type, end: i };
  }

  /** Whether a name before this token has to be a type's. */
  private followsType(next: Token | undefined): boolean {
    if (!next || (next.first && this.open.length > 0)) return false;
    return isIdentifier(next) || QUALIFIERS.has(next.text) || /^([*&]|operator)$/.test(next.text);
  }

  /** A structure, union, class or enumeration with its body. */
  private tag(head: Token[], start: number, outer?: Declaration): [Declaration, number] {
    let i = start;
    while (i < this.tokens.length && !/^[{;]$/.test(this.text(i))) i++;
    const inherited = this.tokens.slice(start, i);
    const isEnum = head[0].text === "enum";
    const parts = { name: head[1]?.text ?? "", text: spell([...head, ...inherited]) };
    const bases = inherited.filter(isIdentifier).map(({ text }) => text);
    const tag = this.add(
      head[1] ?? head[0],
      { ...parts, kind: "tag", bases, members: [] },
      isEnum ? outer : undefined,
    );
    if (!isEnum) return [tag, this.statements(i + 1, tag)];
    const end = skipBrackets(this.tokens, i);
    for (const item of splitAtCommas(this.tokens.slice(i + 1, end - 1)))
      if (isIdentifier(item[0])) this.add(item[0], { kind: "constant", text: spell(item) }, outer);
    return [tag, end];
  }
}

/** Whether these are a prototype's parameters, and not what an object is made from, as in `Ball b(1, x)`. */
function areParameters([first]: Token[][], isLocal: boolean): boolean {
  if (!first) return true;
  const [{ kind, text }] = first;
  return isLocal ? kind === "name" && !isIdentifier(first[0]) : kind === "name" || text === "...";
}

/** The comment at the end of a declaration's line, or else the one on the line above. */
export function commentOn(
  { tokens }: Outline,
  text: string,
  { from, block }: Declaration,
): string | undefined {
  const start = text.lastIndexOf("\n", from) + 1;
  const end = `${text}\n`.indexOf("\n", from);
  const after = tokens[indexBefore(tokens, end)];
  const above = tokens[indexBefore(tokens, start)];
  const isAbove = !block && above?.first && /^[ \t]*\n$/.test(text.slice(above.to, start));
  const comment = [after, isAbove ? above : undefined].find((token) => token?.kind === "comment");
  return comment?.text.replace(/^\/[/*]+|\*+\/$|^\s*\*+/gm, "").trim();
}
