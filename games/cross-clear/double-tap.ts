/** A finger's second tap may land a whole cell from its first, which is further than the kit allows for. */
import { DOUBLE_CLICK, type Point } from "../kit/index.ts";
import type { Input, Kit } from "../kit/public.ts";
import { CELL_SIZE } from "./tiles.ts";

/** Across and down, this covers every point of the eight cells round the first tap's. */
const REACH = 2 * CELL_SIZE;

interface DoubleTaps {
  /** Call it once for each input. */
  isSecond(input: Input): boolean;
  /** A menu has just closed, perhaps by a first tap, which may have been anywhere. */
  afterMenu(): void;
}

export function watchDoubleTaps(kit: Kit): DoubleTaps {
  let first: { at: number; place?: Point } = { at: kit.now() };
  return {
    isSecond(input: Input): boolean {
      if (input.type !== "click" || input.button !== "left") return false;
      const { at, place = input } = first;
      const near = Math.abs(input.x - place.x) < REACH && Math.abs(input.y - place.y) < REACH;
      if (near && kit.now() - at <= DOUBLE_CLICK.BEATS) return true;
      first = { at: kit.now(), place: input };
      return false;
    },
    afterMenu(): void {
      first = { at: kit.now() };
    },
  };
}
