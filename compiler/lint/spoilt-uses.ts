/** Follows variables through a function, to find the uses that can only meet a bad value. */

import { type Expression, returnsTwice, type Variable } from "../tree/tree.ts";
import { type Block, halts } from "./graph.ts";
import { calleeOf } from "./reading.ts";
import type { Piece, Program } from "./rule.ts";

/** What a step does to a variable. One that spoils it uses it too. */
export type Effect = [variable: Variable, does: "uses" | "mends" | "spoils"];

/** The blocks visited in one function, over all its variables. Those that are left go unchecked. */
const MAX_VISITS = 1_000_000;

/**
 * For each variable, its first use that some path reaches with a bad value, and none with a good one. A path ends at
 * such a use, so `sum += n` in a loop is found, while a use that some turns of the loop skip is not.
 */
export function spoiltUses(
  { graph, nodes }: Piece,
  { halting }: Program,
  effectOf: (step: Expression) => Effect | undefined,
  startsBad: boolean,
): Map<Variable, Expression> {
  const found = new Map<Variable, Expression>();
  // `longjmp` comes back by a way that the graph does not have.
  if (nodes.map(calleeOf).some((callee) => callee && returnsTwice(callee))) return found;

  const effects = new Map<Variable, Map<Block, [Expression, Effect[1]][]>>();
  const deadEnds = new Set<Block>();
  const blocks = new Set([graph.entry]);
  for (const block of blocks) {
    for (const step of block.steps) {
      const effect = effectOf(step);
      if (effect) {
        const byBlock = effects.get(effect[0]) ?? new Map();
        effects.set(effect[0], byBlock);
        if (!byBlock.has(block)) byBlock.set(block, []);
        byBlock.get(block).push([step, effect[1]]);
      }
      if (halts(step, halting) && deadEnds.add(block)) break;
    }
    if (!deadEnds.has(block)) for (const each of block.next) blocks.add(each);
  }

  let visits = 0;
  for (const [variable, byBlock] of effects) {
    if (visits > MAX_VISITS) break;
    const seen = { good: new Set<Block>(), bad: new Set<Block>() };
    const uses = { good: new Set<Expression>(), bad: new Set<Expression>() };
    const waiting: [Block, "good" | "bad"][] = [[graph.entry, startsBad ? "bad" : "good"]];
    for (let [block, state] of waiting) {
      if (seen[state].has(block)) continue;
      seen[state].add(block);
      visits++;
      let goesOn = !deadEnds.has(block);
      for (const [step, does] of byBlock.get(block) ?? []) {
        if (does !== "mends") uses[state].add(step);
        if (does !== "mends" && state === "bad") {
          goesOn = false;
          break;
        }
        if (does !== "uses") state = does === "mends" ? "good" : "bad";
      }
      if (goesOn) for (const each of block.next) waiting.push([each, state]);
    }
    const [first] = [...uses.bad]
      .filter((step) => !uses.good.has(step))
      .sort((a, b) => a.at.line - b.at.line);
    if (first) found.set(variable, first);
  }
  return found;
}
