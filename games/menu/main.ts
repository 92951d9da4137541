/** What the machine boots into. It ends by naming the program that the host should boot next. */
import type { Exit, Io, Task } from "../../machine/io.ts";
import { BLACK, bitmapGraphics, COPY_PUT, LIGHTCYAN, LIGHTGREEN, WHITE, YELLOW } from "../../turboc/index.ts";
import { catalogue } from "../catalogue.ts";
import type { CatalogueEntry } from "../entry.ts";
import { type Box, box, inset, KeyHint, runMenu, SCREEN, type Translations } from "../kit/index.ts";
import { type GraphicsKit, startGraphicsKit } from "../kit/public.ts";
import { identify } from "../revisions.ts";
import { ICON_SIZE, icon } from "./icons.ts";
import { LISTINGS } from "./listings.ts";
import { drawLogo, powerOn } from "./power-on.ts";

const WORDS = {
  games: { en: "GAMES", zh: "游戏" },
  lessons: { en: "TURBO C LESSONS", zh: "Turbo C 课程" },
  start: { en: "start", zh: "开始" },
  byNumber: { en: "by number", zh: "按编号开始" },
  mouse: { en: "Mouse", zh: "鼠标" },
  click: { en: "point and click", zh: "指向并单击" },
  byKeys: { en: "Played by keys", zh: "用键盘操作" },
  byKeysAndMenus: { en: "Keys to play, mouse in menus", zh: "用键盘操作，菜单可用鼠标" },
  byEither: { en: "Played by mouse or keys", zh: "用鼠标或键盘操作" },
  justWatch: { en: "Runs by itself", zh: "自动运行" },
} satisfies Record<string, Translations>;

const DETAILS = box(258, 88, 366, 368);

/** The two lists: their panels, how far down each its first row is, and the height of a row. */
const LISTS = { game: box(16, 84, 232, 193), lesson: box(16, 286, 232, 162), top: 31, pitch: 31 };
const FINGER_LISTS = { game: box(16, 3, 232, 247), lesson: box(16, 252, 232, 204), top: 28, pitch: 43 };

function rowOf(entry: CatalogueEntry, { game, lesson, top, pitch }: typeof LISTS): Box {
  const panel = entry.kind === "game" ? game : lesson;
  const row = catalogue.filter(({ kind }) => kind === entry.kind).indexOf(entry);
  return box(panel.x + 8, panel.y + top + row * pitch, panel.width - 16, pitch - 1);
}

function howPlayed({ mouse, steeredByKeys, keys }: CatalogueEntry): Translations {
  if (mouse) return steeredByKeys ? WORDS.byKeysAndMenus : WORDS.byEither;
  return keys.length > 0 ? WORDS.byKeys : WORDS.justWatch;
}

function drawDetails({ io, draw }: GraphicsKit, entry: CatalogueEntry): void {
  const { theme } = draw;
  const { x, y, width, height } = inset(DETAILS, 16);
  const picture = box(x, y, ICON_SIZE * 4 + 16, ICON_SIZE * 4 + 16);
  draw.fill(inset(DETAILS, 4), theme.panel);
  draw.well(picture);
  bitmapGraphics(io).putimage(x + 8, y + 8, icon(entry.id, 4), COPY_PUT);
  draw.text(x + 76, y + 2, entry.title, { colour: [WHITE, YELLOW, YELLOW], scale: 2, shadow: BLACK });
  draw.text(x + 76, y + 44, howPlayed(entry), { colour: LIGHTCYAN });
  draw.paragraph(x, y + 82, width, entry.summary);
  for (const [row, line] of (LISTINGS[entry.id] ?? []).entries()) {
    draw.text(x + 16, y + 146 + row * 18, line, { colour: LIGHTGREEN });
  }
  if (entry.keys.length === 0) return;
  const keysHeight = entry.keys.length * 20 + 14;
  const keys = box(x, y + height - keysHeight, width, keysHeight);
  draw.well(keys);
  for (const [row, { keys: names, does }] of entry.keys.entries()) {
    draw.text(x + 96, keys.y + 9 + row * 20, names, { colour: theme.accent, align: "right" });
    draw.text(x + 112, keys.y + 9 + row * 20, does, { colour: theme.dim });
  }
}

function* menu(io: Io, { fingers }: { fingers: boolean }): Task<Exit> {
  const kit = startGraphicsKit(io, { mouse: true, fingers });
  const { draw } = kit;
  const { theme } = draw;
  const lists = fingers ? FINGER_LISTS : LISTS;
  const rows = catalogue.map((entry) => rowOf(entry, lists));

  function drawRow(row: number, chosen: boolean): void {
    const { x, height } = rows[row];
    const y = rows[row].y + (height >> 1) - 15;
    const entry = catalogue[row];
    draw.fill(rows[row], chosen ? theme.chosen : theme.panel);
    draw.text(x + 8, y + 7, `${row + 1}`, { colour: chosen ? theme.chosenText : theme.accent });
    draw.fill(box(x + 24, y + 1, 28, 28), BLACK);
    bitmapGraphics(io).putimage(x + 26, y + 3, icon(entry.id, 2), COPY_PUT);
    draw.text(x + 62, y + 7, entry.title, { colour: chosen ? theme.chosenText : theme.text });
    if (chosen) drawDetails(kit, entry);
  }

  yield* powerOn(kit);
  draw.fill(SCREEN, BLACK);
  drawLogo(kit, { x: 318, y: 4 }, { x: kit.language === "zh" ? 546 : 594, y: 64 });
  draw.panel(lists.game, WORDS.games);
  draw.panel(lists.lesson, WORDS.lessons);
  draw.panel(DETAILS);
  draw.hints([
    KeyHint.CHOOSE,
    ["Enter", WORDS.start],
    [`1-${rows.length}`, WORDS.byNumber],
    [WORDS.mouse, WORDS.click],
  ]);
  const shortcuts = Object.fromEntries(catalogue.map((_, row) => [row + 1, row]));
  // There is nothing behind this menu, so Esc only goes back to its top.
  const row = yield* runMenu(kit, { rows, drawRow, shortcuts, escapeTo: 0 });
  if (fingers) yield* kit.outwaitDoubleClick();
  return { code: 0, next: catalogue[row].id };
}

export const program = identify("menu", menu, { fingers: 2 });
