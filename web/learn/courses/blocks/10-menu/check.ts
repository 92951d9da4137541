import type { Trial } from "../../../format/trial.ts";
import { hasWalls } from "../well.ts";

const [PLAY, LEVEL, QUIT] = [0, 1, 2];

export default async function check(first: Trial): Promise<string> {
  /** Which item some keys choose, told by what Enter then does. */
  async function chosen(keys: string): Promise<number> {
    const pc = first.again();
    await pc.type(`${keys}{Enter}`, 300);
    if (pc.ended) return QUIT;
    return hasWalls(pc) ? PLAY : LEVEL;
  }
  if ((await chosen("{Down}")) !== LEVEL || (await chosen("{Down}{Down}{Up}{Up}")) !== PLAY) return "steps";
  if ((await chosen("{Up}")) !== QUIT) return "top";
  // A choice of -1 quits too, so only a second Up tells it from 2.
  if ((await chosen("{Up}{Up}")) !== LEVEL) return "negative";
  if ((await chosen("{Down}{Down}")) !== QUIT) return "steps";
  return (await chosen("{Down}{Down}{Down}")) === PLAY ? "pass" : "bottom";
}
