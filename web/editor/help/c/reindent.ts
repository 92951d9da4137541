/** Indents each line by its place in the program. Only the white space at the start of lines changes. */

import { depthChange, type Token, tokenize } from "./tokens.ts";

export interface Change {
  from: number;
  to: number;
  insert: string;
}

const STEP = 4;

/** An `if`, `else`, loop or `switch` whose statement has not ended, and the indent of its line. */
interface Control {
  word: string;
  indent: number;
}

/** An open bracket. A block holds statements, and a list holds anything else. */
interface Frame {
  isBlock: boolean;
  inner: number;
  outer: number;
  controls: Control[];
  /** Those that the last statement ended, which an `else` takes up again. */
  ended: Control[];
  /** The statement that is being read: its first word, its indent, and whether its braces would hold a list. */
  statement?: Control & { hasList: boolean };
}

const frame = (isBlock: boolean, inner: number, outer: number): Frame => ({
  isBlock,
  inner,
  outer,
  controls: [],
  ended: [],
});

function width(space: string): number {
  return [...space].reduce((at, each) => (each === "\t" ? at + STEP - (at % STEP) : at + 1), 0);
}

/** Follows the statements, token by token. */
class Nesting {
  frames = [frame(true, 0, 0)];
  private before: Token | undefined;

  private get top(): Frame {
    return this.frames[this.frames.length - 1];
  }

  /** The indent that a line would have if this token began it. */
  indentOf(token: Token, next: Token | undefined): number {
    const { text } = token;
    const { isBlock, inner, outer, controls, ended, statement } = text === "}" ? this.braces() : this.top;
    if (depthChange(token) < 0) return outer;
    if (!isBlock) return inner;
    if (statement && !this.startsAnew(token)) return statement.indent + (text === "{" ? 0 : STEP);
    if (text === "else") return ended.findLast(({ word }) => word === "if")?.indent ?? inner;
    const control = controls.at(-1);
    if (control) return control.indent + (text === "{" || control.word === "do-while" ? 0 : STEP);
    return isLabel(token, next) ? outer : inner;
  }

  /** `indent` is that of the token's line, and `column` is where the token ends. */
  take(token: Token, next: Token | undefined, indent: number, column: number): void {
    const { text } = token;
    if (text === ";" && this.top.statement === undefined) this.closeLists();
    if (text === "}") this.frames.length = this.frames.indexOf(this.braces()) + 1;
    if (depthChange(token) < 0) this.close(text);
    else {
      if (this.top.isBlock) this.read(token, next, indent);
      if (depthChange(token) > 0) this.open(token, next, indent, column);
    }
    this.before = token;
  }

  private read(token: Token, next: Token | undefined, indent: number): void {
    const { top } = this;
    const { text } = token;
    if (top.statement && this.startsAnew(token)) this.end();
    if (!top.statement && text === "else") {
      top.controls = top.ended.slice(
        0,
        Math.max(
          top.ended.findLastIndex(({ word }) => word === "if"),
          0,
        ),
      );
    }
    top.statement ??= { word: isLabel(token, next) ? ":" : text, indent, hasList: false };
    const { word } = top.statement;
    if (/^(=|enum|_{0,2}asm)$/.test(text) && this.before?.text !== "operator") top.statement.hasList = true;
    if (text === ";") this.end();
    else if (word === "else" || word === "do") this.expectStatement();
    else if (word === ":" && text === ":") top.statement = undefined;
  }

  private open({ text }: Token, next: Token | undefined, indent: number, column: number): void {
    const { isBlock, statement, controls } = this.top;
    const isHanging = !next || next.first;
    if (text === "{" && isBlock && statement && !statement.hasList) {
      const outer = statement.word === "{" ? (controls.at(-1)?.indent ?? indent) : statement.indent;
      this.frames.push(frame(true, outer + STEP, outer));
    } else this.frames.push(frame(false, isHanging ? indent + STEP : column, indent));
  }

  private close(text: string): void {
    if (this.frames.length === 1 || (this.top.isBlock && text !== "}")) return;
    const closed = this.frames.pop();
    const { statement, controls } = this.top;
    if (closed?.isBlock) this.end();
    else if (/^(if|for|while|switch)$/.test(statement?.word ?? "") && controls.at(-1)?.word !== "do-while")
      this.expectStatement();
  }

  /** A `;` closes the brackets that were left open, except a `for`'s own and those around assembler. */
  private closeLists(): void {
    const block = this.frames.findLastIndex(({ isBlock }) => isBlock);
    if (!/^(for|_*asm)$/.test(this.frames[block].statement?.word ?? "")) this.frames.length = block + 1;
  }

  /** The frame that a `}` closes: a list, if the statement has one in braces, or else the block. */
  private braces(): Frame {
    const block = this.frames.findLast(({ isBlock }) => isBlock) ?? this.top;
    return block.statement?.hasList ? this.top : block;
  }

  private expectStatement(): void {
    const { top } = this;
    if (top.statement) top.controls.push(top.statement);
    top.statement = undefined;
  }

  /** A statement ends all the controls around it, as far as a `do`, which still needs its `while`. */
  private end(): void {
    const { top } = this;
    const loop = top.controls.findLastIndex(({ word }) => word === "do");
    top.ended = top.controls;
    top.controls =
      loop < 0 ? [] : [...top.controls.slice(0, loop), { ...top.controls[loop], word: "do-while" }];
    top.statement = undefined;
  }

  /**
   * Whether a statement starts here although the last had no `;`, as after a macro or a line of assembly. The
   * sign is a line that starts with a name, straight after an operand.
   */
  private startsAnew({ first, kind }: Token): boolean {
    const { before } = this;
    const isOperand =
      before && (before.kind !== "symbol" || depthChange(before) < 0) && before.text !== "return";
    return first && kind === "name" && Boolean(isOperand);
  }
}

function isLabel({ kind, text }: Token, next: Token | undefined): boolean {
  return text === "case" || (kind === "name" && next?.text === ":");
}

export function reindent(text: string): Change[] {
  const tokens = tokenize(text);
  const isCode = ({ kind, directive }: Token): boolean => kind !== "comment" && directive === undefined;
  const code = tokens.filter(isCode);
  const nesting = new Nesting();
  /** How things stood at each open `#if`, since its `#else` starts from there too. */
  const branches: Frame[][] = [];
  const changes: Change[] = [];
  let taken = 0;
  let indent = 0;
  let lineStart = 0;

  function set(from: number, to: number, columns: number): void {
    const insert = " ".repeat(Math.max(columns, 0));
    if (text.slice(from, to) !== insert) changes.push({ from, to, insert });
  }

  tokens.forEach((token, i) => {
    const { from, directive } = token;
    if (directive === from) {
      const word = tokens[i + 1]?.text ?? "";
      if (word.startsWith("if")) branches.push(structuredClone(nesting.frames));
      else if (word.startsWith("el")) nesting.frames = structuredClone(branches.at(-1) ?? nesting.frames);
      else if (word === "endif") branches.pop();
    }
    if (token.first && (directive ?? from) === from && tokens[i - 1]?.text !== "\\") {
      const start = text.lastIndexOf("\n", from) + 1;
      // A comment lines up with the code after it, unless that ends a block.
      const leader =
        token.kind === "comment" && /^[^})\]]/.test(code[taken]?.text ?? "") ? code[taken] : token;
      indent = directive === undefined ? nesting.indentOf(leader, code[taken + 1]) : 0;
      lineStart = from;
      set(start, from, indent);
      const shift = indent - width(text.slice(start, from));
      if (token.kind === "comment" && shift !== 0) {
        for (const { index, 1: space } of token.text.matchAll(/\n([ \t]*)(?=\S)/g))
          set(from + index + 1, from + index + 1 + space.length, width(space) + shift);
      }
    }
    if (isCode(token)) nesting.take(token, code[++taken], indent, indent + token.to - lineStart);
  });
  return changes;
}
