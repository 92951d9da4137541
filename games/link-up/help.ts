/** The page of rules, with an example of each kind of path. */
import type { Task } from "../../machine/io.ts";
import { box, HINT_BAR, inset, KeyHint } from "../kit/index.ts";
import type { GraphicsKit } from "../kit/public.ts";
import { INK, NAVY, SAND, SKY, YELLOW } from "./art/colours.ts";
import { TILE_HEIGHT, TILE_WIDTH, Tile } from "./art/tiles.ts";
import { drawCell, markLink } from "./board-view.ts";
import { headline } from "./headline.ts";
import { cellAt, columnOf, rowOf } from "./rules.ts";
import { WORDS } from "./words.ts";

/** Boards of three cells by three. A digit in hex is a picture; `path` has a row and a column for each point. */
const EXAMPLES = [
  {
    caption: WORDS.straight,
    cells: "6.2 ... .b9",
    picture: 0,
    path: [
      [1, 0],
      [1, 2],
    ],
  },
  {
    caption: WORDS.oneTurn,
    cells: "... 75. .e.",
    picture: 1,
    path: [
      [0, 0],
      [0, 2],
      [2, 2],
    ],
  },
  {
    caption: WORDS.twoTurns,
    cells: "... .8. cd.",
    picture: 4,
    path: [
      [1, 0],
      [0, 0],
      [0, 2],
      [2, 2],
    ],
  },
];
const EXAMPLE_SIZE = 3;

export function* help(kit: GraphicsKit, hasJourney: boolean): Task {
  const { draw } = kit;
  draw.panel(box(0, 0, HINT_BAR.width, HINT_BAR.y));
  headline(kit, 18, WORDS.howToPlay, 2, [YELLOW], INK);
  draw.paragraph(56, 66, 528, WORDS.rule);
  for (const [index, { caption, cells, picture, path }] of EXAMPLES.entries()) {
    const area = box(56 + index * 192, 126, EXAMPLE_SIZE * TILE_WIDTH, EXAMPLE_SIZE * TILE_HEIGHT);
    const rows = cells.split(" ");
    const looks: number[] = [];
    for (const [row, digits] of rows.entries()) {
      for (const [column, digit] of [...digits].entries())
        looks[cellAt(row, column)] = digit === "." ? Tile.CLOTH : Number.parseInt(digit, 16);
    }
    markLink(
      looks,
      path.map(([row, column]) => cellAt(row, column)),
      picture,
    );
    draw.well(inset(area, -3), NAVY);
    looks.forEach((look, cell) => {
      drawCell(kit, look, area.x + columnOf(cell) * TILE_WIDTH, area.y + rowOf(cell) * TILE_HEIGHT);
    });
    draw.text(area.x + area.width / 2, area.y + area.height + 12, caption, {
      colour: YELLOW,
      align: "centre",
    });
  }
  const below = draw.paragraph(56, 324, 528, WORDS.goal);
  if (hasJourney) draw.paragraph(56, below + 4, 528, WORDS.journeyRule, { colour: SKY });
  draw.paragraph(56, 432, 528, WORDS.controls, { colour: SAND });
  draw.hints([KeyHint.GOES_BACK]);
  yield* kit.anyKey();
}
