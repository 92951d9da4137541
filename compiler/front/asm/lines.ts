/**
 * Assembly goes by lines, and has signs and comments that C has not. This gives every `asm` one shape before
 * anything else reads it: `asm {`, each instruction followed by `;`, and `}`.
 */

import type { Warnings } from "../../messages/diagnostics.ts";
import type { Token } from "../../source/tokenize.ts";
import { mnemonicNamed, PREFIX } from "./mnemonics.ts";

/** They choose a processor or align code, neither of which means anything here. */
const IDLE_DIRECTIVE = /^(\.(80)?[1-5]?8[67][pc]?|p[1-4]86n?|even|align)$/i;
/** The words that may stand next to another in an operand. */
const OPERAND_WORD =
  /^(ptr|offset|seg|short|near|far|not|and|or|xor|shl|shr|mod|high|low|size|sizeof|type|length|unsigned)$/i;

export function isAsmKeyword({ kind, text }: Token): boolean {
  return kind === "name" && /^(_{0,2}asm|__asm__)$/.test(text);
}

function isOnLineOf(token: Token | undefined, other: Token): boolean {
  return token?.line === other.line && token.file === other.file;
}

function symbol(at: Token, text: string): Token {
  return { ...at, kind: "symbol", text, first: false };
}

/** `@` is a letter in a label. */
function withLabelsJoined(tokens: Token[]): Token[] {
  const joined: Token[] = [];
  for (const token of tokens) {
    const last = joined.at(-1);
    const goesOn = last?.text[0] === "@" && !token.spaced && /^[@\w]+$/.test(token.text);
    if (goesOn) last.text += token.text;
    else joined.push({ ...token, kind: token.text === "@" ? "name" : token.kind });
  }
  return joined;
}

function split(tokens: Token[], isBreak: (token: Token) => boolean): Token[][] {
  const pieces: Token[][] = [[]];
  for (const token of tokens) {
    if (isBreak(token)) pieces.push([]);
    else pieces[pieces.length - 1].push(token);
  }
  return pieces.filter(({ length }) => length > 0);
}

function instructionsIn(line: Token[]): Token[][] {
  return split(line, (token) => token.text === ";" || isAsmKeyword(token));
}

class Reader {
  readonly output: Token[] = [];
  private at = 0;
  private readonly tokens: Token[];
  private readonly warnings: Warnings;
  /** Every word that comes before a colon, and so may be a label. */
  private readonly labels: Set<string>;

  constructor(tokens: Token[], warnings: Warnings) {
    this.tokens = tokens;
    this.warnings = warnings;
    this.labels = new Set(
      tokens.flatMap(({ text }, i) => (tokens[i + 1]?.text === ":" ? text.toLowerCase() : [])),
    );
    while (this.at < tokens.length) {
      const token = tokens[this.at++];
      // GCC's form, with its brackets, is left for the parser to refuse.
      const isOurs = isAsmKeyword(token) && !/^(\(|_*volatile_*)$/.test(tokens[this.at]?.text ?? "(");
      if (isOurs) this.statement(token);
      else this.output.push(token);
    }
  }

  private statement(keyword: Token): void {
    const isBlock = this.tokens[this.at].text === "{";
    const { lines, isClosed } = isBlock
      ? this.block(keyword)
      : { lines: [this.single(keyword)], isClosed: true };
    const all = lines.flatMap((line) => instructionsIn(withLabelsJoined(line)));
    const kept = all.filter(([{ text }]) => !IDLE_DIRECTIVE.test(text));
    // A directive may stand outside every function.
    if (kept.length === 0 && all.length > 0 && !isBlock) return;
    this.output.push(keyword, symbol(keyword, "{"));
    for (const instruction of kept) {
      for (const token of instruction) this.output.push({ ...token, first: false });
      this.output.push(symbol(instruction[instruction.length - 1], ";"));
    }
    if (isClosed) this.output.push(symbol(this.tokens[this.at - 1], "}"));
  }

  /** The tokens from here to the end of `start`'s line, or to one that `ends` them. */
  private restOfLine(start: Token, ends: (token: Token) => boolean = () => false): Token[] {
    const from = this.at;
    while (isOnLineOf(this.tokens[this.at], start) && !ends(this.tokens[this.at])) this.at++;
    return this.tokens.slice(from, this.at);
  }

  /** One instruction. After its `;` the line is C again, unless it is only words. */
  private single(keyword: Token): Token[] {
    const line = this.restOfLine(keyword, (token) => /^[;}]$/.test(token.text) || isAsmKeyword(token));
    const semicolon = this.tokens[this.at];
    if (!isOnLineOf(semicolon, keyword) || semicolon.text !== ";") return line;
    const from = ++this.at;
    const rest = this.restOfLine(keyword, (token) => /^[;{}]$/.test(token.text) || isAsmKeyword(token));
    const isWords =
      !isOnLineOf(this.tokens[this.at], keyword) &&
      rest[0]?.kind === "name" &&
      rest[1]?.kind !== "symbol" &&
      !/^(else|do|return)$/.test(rest[0].text);
    if (isWords) this.noteComment(keyword, semicolon);
    else this.at = from;
    return line;
  }

  /**
   * To Borland a `;` separates instructions, and to Microsoft it starts a comment. So it starts one if what follows
   * is no instruction. In a block with Microsoft's keyword, one such comment or a brace on the next line settles
   * it for all.
   */
  private block(keyword: Token): { lines: Token[][]; isClosed: boolean } {
    const open = this.tokens[this.at++];
    const isMicrosoftsShape = keyword.text !== "asm" && !isOnLineOf(open, keyword);
    const lines: { code: Token[]; rest: Token[]; isComment: boolean }[] = [];
    while (this.at < this.tokens.length && this.tokens[this.at].text !== "}") {
      const start = this.tokens[this.at];
      const code = this.restOfLine(start, ({ text }) => text === ";" || text === "}");
      const rest = this.restOfLine(start, ({ text }) => text === "}");
      const isWords = !instructionsIn(withLabelsJoined(rest)).every((each) => this.isInstruction(each));
      // Before a brace that ends its line, a wrong instruction is likelier than a comment. Not so in Microsoft's
      // shape, or after a brace that opens: listings that come from Pascal keep its { comments }.
      const hidesBrace = isWords && (isMicrosoftsShape || rest.some(({ text }) => text === "{"));
      const endsBlock = !hidesBrace && isOnLineOf(this.tokens[this.at], start);
      const isLast = endsBlock && (isOnLineOf(start, open) || !isOnLineOf(this.tokens[this.at + 1], start));
      const isComment = isWords && !isLast;
      if (isComment) this.restOfLine(start);
      lines.push(isLast ? { code: [...code, ...rest], rest: [], isComment } : { code, rest, isComment });
    }
    const isClosed = this.at++ < this.tokens.length;
    const first = lines.find(({ isComment }) => isComment);
    if (first) this.noteComment(keyword, first.rest[0]);
    const isMicrosofts = isMicrosoftsShape || (keyword.text !== "asm" && first !== undefined);
    return {
      lines: lines.map(({ code, rest, isComment }) =>
        isComment || isMicrosofts ? code : [...code, ...rest],
      ),
      isClosed,
    };
  }

  private noteComment(keyword: Token, semicolon: Token): void {
    if (keyword.text === "asm") this.warnings.add(semicolon, "asm-comment");
  }

  /** Whether it has the shape of an instruction, as words in a comment seldom have. */
  private isInstruction([first, ...rest]: Token[]): boolean {
    if (PREFIX.test(first.text)) return rest.length === 0 || this.isInstruction(rest);
    if (rest[0]?.text === ":") return rest.length === 1 || this.isInstruction(rest.slice(1));
    if (/^d[bw]$/i.test(first.text)) return rest[0]?.kind === "number";
    const isWord = (token?: Token): boolean =>
      /^[@\w]/.test(token?.text ?? "") && !OPERAND_WORD.test(token?.text ?? "");
    if (rest.some((token, i) => token.kind === "invalid" || (isWord(token) && isWord(rest[i + 1]))))
      return false;
    const { mnemonic, forms = [] } = mnemonicNamed(first.text) ?? {};
    const target = rest.at(-1);
    if (forms[0]?.[0] === "label" && mnemonic !== "call" && target?.kind === "name")
      return this.labels.has(target.text.toLowerCase().replace(/^@+/, ""));
    const { length } = split(rest, ({ text }) => text === ",");
    return forms.some((form) => form.length === length) || (/^i?retf?$/i.test(first.text) && length === 0);
  }
}

export function withAssemblyShaped(tokens: Token[], warnings: Warnings): Token[] {
  return tokens.some(isAsmKeyword) ? new Reader(tokens, warnings).output : tokens;
}
