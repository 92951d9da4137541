/** A game is one body of code that plays every revision of itself, so that old recordings stay exact. */

import type { Io, Program, RevisedProgram } from "../machine/io.ts";

/**
 * Gives a game the identity that its recordings carry. `changes` names each change of rules or timing, with the
 * revision that brought it, as in `{ wallKicks: 2 }`; the game is told which of them it `has`.
 * The result is the newest revision.
 */
export function identify<Change extends string = never>(
  id: string,
  game: (io: Io, has: Readonly<Record<Change, boolean>>) => ReturnType<Program>,
  changes?: Readonly<Record<Change, number>>,
): Program {
  const history = Object.entries<number>(changes ?? {});
  const newest = Math.max(1, ...history.map(([, since]) => since));
  const atRevision: RevisedProgram["atRevision"] = (revision) => revisions[revision - 1];
  const revisions = Array.from({ length: newest }, (_, index): Program => {
    const revision = index + 1;
    const has = Object.fromEntries(history.map(([change, since]) => [change, since <= revision]));
    const program: Program = (io) => game(io, has as Record<Change, boolean>);
    // Not enumerable: a wrapper that copies a game's identity must not be swapped for the game in a replay.
    return Object.defineProperty(Object.assign(program, { id, revision }), "atRevision", {
      value: atRevision,
    });
  });
  return revisions[newest - 1];
}
