/** Which of the library's functions a program calls. It goes by the tokens, since the program may not compile. */

import { allHeaders, type Token, tokenize } from "../../compiler/index.ts";

/** What may follow the `)` of a definition and not that of a call. A type there starts old-style parameters. */
const STARTS_BODY = /^(\{|const|int|float|double|char|long|short|unsigned|struct)$/;

let library: Map<string, string> | undefined;

/** The header of each function of the library. */
export function libraryFunctions(): Map<string, string> {
  library ??= new Map(
    allHeaders()
      .sort((a, b) => Number(a.name === "graphics.h") - Number(b.name === "graphics.h"))
      .flatMap(({ name, header: { calls, tasks, text = "" } }) => {
        const prototypes = Object.keys({ ...calls, ...tasks }).join("\n");
        const names = `${prototypes}\n${text}`.matchAll(
          /^(?:[\w*]+ )+\**([a-z_]\w*)\(|^#define ([a-z]\w*)\(/gm,
        );
        return Array.from(names, (match): [string, string] => [match[1] ?? match[2], name]);
      }),
  );
  return library;
}

/** Without what lies between `#if 0` and its `#else` or `#endif`. */
function liveTokens(text: string): Token[] {
  const tokens = [...tokenize({ name: "", text })];
  let dead = 0;
  return tokens.filter(({ text, first }, i) => {
    const directive = first && text === "#" ? (tokens[i + 1]?.text ?? "") : "";
    if (directive.startsWith("if") && (dead > 0 || tokens[i + 2]?.text === "0")) dead++;
    else if (dead > 0 && (directive === "endif" || (dead === 1 && directive.startsWith("el")))) dead--;
    return dead === 0;
  });
}

/** How many arguments the bracket at `open` holds, and what follows it. */
function bracketAt(tokens: Token[], open: number): { count: number; next: string } {
  let count = [")", "void"].includes(tokens[open + 1]?.text) && tokens[open + 2]?.text !== "*" ? 0 : 1;
  let at = open + 1;
  for (let depth = 1; depth > 0 && at < tokens.length && !/^[;{]$/.test(tokens[at].text); at++) {
    const { text } = tokens[at];
    if (text === "(") depth++;
    else if (text === ")") depth--;
    else if (text === "," && depth === 1) count++;
  }
  return { count, next: tokens[at]?.text ?? "" };
}

/** Sorted. A function of the program's own with the same name and as many arguments is not the library's. */
export function libraryCalls(sources: string[]): string[] {
  const [called, own] = [new Set<string>(), new Set<string>()];
  for (const tokens of sources.map(liveTokens)) {
    let [depth, isDefine] = [0, false];
    for (const [i, { text, first }] of tokens.entries()) {
      if (first) isDefine = text === "#" && tokens[i + 1]?.text === "define";
      if (text === "{") depth++;
      else if (text === "}") depth--;
      const before = tokens[i - 1]?.text;
      if (!libraryFunctions().has(text) || before === "." || before === "->") continue;
      if (tokens[i + 1]?.text !== "(") {
        // #define draw line
        if (isDefine && tokens[i - 2].text === "define" && tokens[i + 1]?.first) called.add(`${text}/`);
        continue;
      }
      const { count, next } = bracketAt(tokens, i + 1);
      if (before === "define" || (!isDefine && STARTS_BODY.test(next))) own.add(`${text}/${count}`);
      else if (isDefine || (depth > 0 && before !== "void")) called.add(`${text}/${count}`);
    }
  }
  return [...new Set([...called].filter((call) => !own.has(call)).map((call) => call.split("/")[0]))].sort();
}
