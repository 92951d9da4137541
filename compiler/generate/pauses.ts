/**
 * How a plain JavaScript function stops in the middle and goes on later. Generators can do that, but they make a
 * call ten times as dear, and they cannot go on in another copy of the code (see program.ts).
 *
 * Each place where a function may pause has a number. To pause, it sets `pause` to that number, saves its variables
 * and returns. Called again, it restores them and skips all that lies before that place, where `pause` becomes 0.
 *
 * A pause is a statement. One that belongs inside an expression travels in the expression's code «between these
 * marks», until `statementsOf` puts it in front. So whatever is to be worked out before it must be lifted as well.
 */

const LIFTED = /«([^»]*)»/g;
const PAUSE = /\{pause=(\d+);/g;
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

/** Runs `attempt`, and pauses if that is true. `resumed` is for when the function goes on. */
export function pauseIf(number: number, attempt: string, resumed: string): string {
  return `if(pause!==0){pause=0;${resumed}}else if(${attempt}){pause=${number};break body}`;
}

function mayPause(code: string): boolean {
  return code.includes("{pause=");
}

/** Whether the function is on its way back to a pause in this code. The pauses of one construct are numbered in a row. */
function resumesIn(code: string): string {
  const numbers = Array.from(code.matchAll(PAUSE), ([, number]) => Number(number)).filter(Boolean);
  if (numbers.length < 2) return numbers.length === 0 ? "false" : `pause===${numbers[0]}`;
  numbers.sort((a, b) => a - b);
  return `pause>=${numbers[0]}&&pause<=${numbers.at(-1)}`;
}

/** Statements and the labels of a `switch`, one after another. A function that resumes skips those that it has done. */
export function block(statements: string[]): string {
  const last = Math.max(statements.findLastIndex(mayPause), 0);
  let code = "";
  let skipped = "";
  const skip = (): string => skipped && `if(pause===0){${skipped}}`;
  for (const statement of statements.slice(0, last)) {
    const isLabel = LABEL.test(statement);
    if (isLabel || mayPause(statement)) {
      code += skip() + (isLabel ? statement : `if(pause===0||${resumesIn(statement)}){${statement}}`);
      skipped = "";
    } else skipped += statement;
  }
  return code + skip() + statements.slice(last).join("");
}

/** An `if`. A function that resumes does not ask its question again. */
export function branch(test: string, yes: string[], no: string[] = []): string[] {
  const [before, rest] = split(test);
  const [first, second] = [block(yes), block(no)];
  const asked = mayPause(first) || mayPause(second) ? `pause===0?${rest}:${resumesIn(first)}` : rest;
  return [...before, `if(${asked}){${first}}${second && `else{${second}}`}`];
}

/** A `switch` with a name. A function that resumes comes in at the same case, for which `keep` gives a variable. */
export function switchOn(name: string, value: string, cases: string[], keep: () => string): string[] {
  const body = block(cases);
  if (!mayPause(body)) return statementsOf(`${name}switch(${value}){${body}}`);
  const kept = keep();
  return [...statementsOf(`${kept}=${value};`), `${name}switch(${kept}){${body}}`];
}
