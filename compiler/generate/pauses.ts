/**
 * How a plain JavaScript function stops in the middle and goes on later. Generators can do that, but they make a
 * call ten times as dear, and they cannot go on in another copy of the code (see copies.ts).
 *
 * Each place where a function may pause has a number. To pause, it sets `pause` to that number, saves its variables
 * and returns. Called again, it restores them and skips all that lies before that place, where `pause` becomes 0.
 *
 * A pause is a statement. One that belongs inside an expression travels in the expression's code «between these
 * marks», until `statementsOf` puts it in front. So whatever is to be worked out before it must be lifted as well.
 */

const LIFTED = /«([^»]*)»/g;
const PAUSE = /\{pause=([1-9]\d*);/g;
const LABEL = /^(case |default:)/;

export function hasLifted(code: string): boolean {
  return code.includes("«");
}

/** Statements, as the start of an expression. */
export function lifted(statements: string[]): string {
  return statements.map((each) => `«${each}»`).join("");
}

/** The statements that are lifted out of some code, and what is left of it. */
function split(code: string): [string[], string] {
  if (!hasLifted(code)) return [[], code];
  return [Array.from(code.matchAll(LIFTED), ([, statement]) => statement), code.replace(LIFTED, "")];
}

/** A statement, after those that are lifted out of it. */
export function statementsOf(code: string): string[] {
  const [before, rest] = split(code);
  return [...before, rest];
}

/** Expressions one after another, with the value of the last. */
export function inTurn(steps: string[]): string {
  if (steps.length < 2) return steps[0] ?? "0";
  const last = Math.max(steps.findLastIndex(hasLifted), 0);
  const before = steps.slice(0, last).flatMap((step) => statementsOf(`${step};`));
  return `(${lifted(before)}${steps.slice(last)})`;
}

/** Runs `attempt`, and if that is true, leaves the body to pause. `resumed` is for when the function goes on. */
export function pauseIf(number: number, attempt: string, resumed = ""): string {
  return `if(pause!==0){pause=0;${resumed}}else if(${attempt}){pause=${number};break body}`;
}

function mayPause(code: string): boolean {
  return code.includes("{pause=");
}

/** The first and the last pause in some code. Those of one construct are numbered in a row. */
function pausesIn(code: string): [number, number] {
  let [first, last] = [Infinity, 0];
  for (const [, number] of code.matchAll(PAUSE))
    [first, last] = [Math.min(first, +number), Math.max(last, +number)];
  return [first, last];
}

/** Statements and the labels of a `switch`, one after another. A function that resumes skips those that it has done. */
export function block(statements: string[]): string {
  const end = Math.max(statements.findLastIndex(mayPause), 0);
  let code = statements.slice(end).join("");
  if (end === 0) return code;
  let [next] = pausesIn(statements[end]);
  let skipped = "";
  const skip = (): string => skipped && `if(pause===0){${skipped}}`;
  for (const statement of statements.slice(0, end).reverse()) {
    if (LABEL.test(statement)) [code, skipped] = [statement + skip() + code, ""];
    else if (!mayPause(statement)) skipped = statement + skipped;
    else {
      // One comparison will do unless pauses are run out of their order, as those of arguments are.
      const [first, last] = pausesIn(statement);
      const test = last < next ? `pause<=${last}` : `pause===0||pause>=${first}&&pause<=${last}`;
      [code, skipped, next] = [`if(${test}){${statement}}${skip()}${code}`, "", Math.min(next, first)];
    }
  }
  return skip() + code;
}

/** An `if`. A function that resumes does not ask its question again. */
export function branch(test: string, yes: string[], no: string[] = []): string[] {
  const [before, rest] = split(test);
  const [first, second] = [block(yes), block(no)];
  let asked = mayPause(first) ? `pause!==0||${rest}` : rest;
  if (mayPause(second)) asked = `pause===0?${rest}:pause<=${pausesIn(first)[1]}`;
  return [...before, `if(${asked}){${first}}${second && `else{${second}}`}`];
}

/** A `switch` with a name. A function that resumes comes in at the same case, for which `keep` gives a variable. */
export function switchOn(name: string, value: string, cases: string[], keep: () => string): string[] {
  const body = block(cases);
  if (!mayPause(body)) return statementsOf(`${name}switch(${value}){${body}}`);
  const kept = keep();
  return [...statementsOf(`${kept}=${value};`), `${name}switch(${kept}){${body}}`];
}
