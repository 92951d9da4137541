import type { Trial } from "../../../format/trial.ts";
import { type Cell, clockwise, hasWalls, isHigh, sameShape, started, steadyBlocks } from "../well.ts";

/** Where each piece is dropped, so that the pile stays low. The fifth is the first with a box of 4. */
const MOVES = ["{Left}{Left}{Left}", "", "{Left}{Left}{Left}", "", "{Right}{Right}{Right}"];

export default async function check(pc: Trial): Promise<string> {
  if (!(await started(pc))) return "no-well";
  async function after(keys: string): Promise<Cell[]> {
    await pc.type(keys, 20);
    return (await steadyBlocks(pc)).filter(isHigh);
  }
  for (const [index, keys] of MOVES.entries()) {
    // Two rows down, a piece has room to turn about any of its blocks.
    let piece = await after("{Down}{Down}");
    for (let turns = 0; turns < 4; turns++) {
      const turned = await after("{Up}");
      if (!sameShape(turned, clockwise(piece))) return index === 0 ? mistake(piece, turned) : "some-pieces";
      piece = turned;
    }
    await pc.type(`${keys}{Space}`, 300);
  }

  const atWall = pc.again();
  await started(atWall);
  await atWall.type(`{Up}${"{Right}".repeat(6)}{Up}{Down}`, 30);
  return (await steadyBlocks(atWall)).length === 4 && hasWalls(atWall) ? "pass" : "through-wall";
}

function mistake(piece: Cell[], turned: Cell[]): string {
  const flipped = piece.map(({ row, col }) => ({ row: col, col: row }));
  if (sameShape(turned, piece)) return "still";
  if (sameShape(turned, flipped)) return "flips";
  if (sameShape(clockwise(turned), piece)) return "anticlockwise";
  return turned.length === 4 ? "not-a-turn" : "broken";
}
