import { expect, test } from "vitest";
import { hueOf } from "../../../games/console-tetris/look.ts";
import { program } from "../../../games/console-tetris/main.ts";
import { cellsWide } from "../../../games/kit/index.ts";
import { boot } from "../../../index.ts";
import { DRIVE_BYTES } from "../../../machine/index.ts";
import { runUntil } from "../../../tools/testing/index.ts";
import { readFigures, readWell, tetrisPlayer } from "../support/console-tetris.ts";
import { doubleClick, press } from "../support/screen.ts";

const start = (keys, options = {}) => press(boot(program, options), keys);
const text = (pc) => pc.text().join("\n");
const tiles = (pc) => readWell(pc).flatMap((row, y) => row.flatMap((tile, x) => (tile ? [[y, x]] : [])));
const falling = () => press(start("1"), "", 400);

/** Double clicks on some words, as far above or below them as a finger may stray. */
function tap(pc, words, stray = 0) {
  const row = pc.text().findIndex((line) => line.includes(words));
  const column = cellsWide(pc.text()[row].split(words)[0]);
  return doubleClick(pc, 8 * column + 4, 16 * row + 8 + stray);
}

test("a player clears rows, speeds up, loses, and finds the record after a reboot", () => {
  const pc = start("1");
  expect(readFigures(pc)).toEqual({ best: 0, score: 0, speed: 300 });
  const placePiece = tetrisPlayer(pc);
  for (let piece = 0; piece < 80 && readFigures(pc).score < 600; piece++) placePiece();
  expect(readFigures(pc).speed).toBe(320);

  runUntil(pc, () => text(pc).includes("New game"), { maxMs: 120_000 });
  const { score, best } = readFigures(pc);
  expect(best).toBe(score);
  expect(text(pc)).toContain("A new best score!");
  expect(new TextDecoder().decode(pc.files.get("TETRIS.SCO"))).toBe(`${score}\r\n`);
  expect(readFigures(press(pc, "{Enter}"))).toEqual({ best, score: 0, speed: 300 });
  expect(text(start("3", { files: Object.fromEntries(pc.files) }))).toContain(` ${score} `);
});

test("on a full drive, a record still lasts until the program ends", () => {
  const pc = start("1", { files: { BIG: new Uint8Array(DRIVE_BYTES) } });
  const placePiece = tetrisPlayer(pc);
  for (let piece = 0; piece < 40 && readFigures(pc).score === 0; piece++) placePiece();
  expect(readFigures(press(pc, "{Esc}{Down}{Enter}y"))).toEqual({ best: 100, score: 0, speed: 300 });
  expect([...pc.files.keys()]).toEqual(["BIG"]);
});

test("the walls are in columns 13 and 47, the top edge in row 3 and the floor in row 23", () => {
  const lines = start("1").text();
  expect(lines[12].slice(12, 50)).toBe(`░▒▒${" ·".repeat(16)}▒▒░`);
  expect(lines[3].slice(13, 19)).toBe("▒▒────");
  expect(lines[23].slice(13, 49)).toBe("▒".repeat(36));
});

test.each([
  ["{Left}", "A"],
  ["{Right}", "d"],
  ["{Up}", "W"],
  ["{Down}", "s"],
])("%s and %s do the same", (arrow, letter) => {
  const after = (key) => tiles(press(falling(), key, 30));
  expect(after(letter)).toEqual(after(arrow));
  expect(after(letter)).not.toEqual(after("x"));
});

test("a piece falls five rows a second, with a key held or not", () => {
  const [still, busy] = [falling(), falling()];
  const [[from]] = tiles(still);
  busy.keyboard.down("Left");
  for (const pc of [still, busy]) pc.runMs(1000);
  expect([tiles(still)[0][0], tiles(busy)[0][0]]).toEqual([from + 5, from + 5]);
  expect(tiles(busy).some(([, x]) => x === 0)).toBe(true);
});

test.each(["Down", "S"])("in the classic game %s drops one piece, however long it is held", (key) => {
  // A game at another speed comes first, since there the key repeats.
  const pc = start("{Down}{Right}1{Esc}{Down}{Down}{Enter}y{Down}{Left}1");
  expect(press(pc, "", 200) && text(pc)).toMatch(/↓ S +Drop/);
  pc.keyboard.down(key);
  expect(tiles(press(pc, "", 40)).filter(([y]) => y > 10)).toHaveLength(4);
  expect(tiles(press(pc, "", 1000)).filter(([y]) => y > 10)).toHaveLength(4);
});

test("quick drops do not answer the last box, which says where Esc goes", () => {
  const pc = start("1");
  for (let drop = 0; drop < 40; drop++) press(pc, "{Enter}", 300);
  expect(text(pc)).toContain("GAME OVER");
  expect(text(press(pc, "", 600))).toMatch(/Score 0.*New game.*Esc +title/s);
  expect(text(press(pc, "{Esc}", 100))).toContain("Instructions");
});

test("from another speed Down goes down a row, and held down it hurries a piece but leaves time to slide it", () => {
  const pc = press(start("{Down}{Right}1"), "", 400);
  expect(text(pc)).toMatch(/↓ S +Down/);
  const before = tiles(pc);
  expect(tiles(press(pc, "{Down}"))).toEqual(before.map(([y, x]) => [y + 1, x]));
  pc.keyboard.down("Down");
  runUntil(pc, () => tiles(pc).some(([y]) => y === 18), { maxMs: 1100 });
  const resting = tiles(press(pc, "", 60));
  expect(tiles(press(pc, "a"))).toEqual(resting.map(([y, x]) => [y, x - 1]));
});

test("each starting speed has its pace and its own record", () => {
  const pc = start("{Down}{Left}{Left}1", { files: { "TETRIS.SCO": new TextEncoder().encode("900") } });
  expect(readFigures(pc)).toEqual({ best: 0, score: 0, speed: 100 });
  const placePiece = tetrisPlayer(pc);
  const [[from]] = tiles(press(pc, "", 900));
  expect(tiles(press(pc, "", 1200))[0][0]).toBe(from + 3);
  for (let piece = 0; piece < 40 && readFigures(pc).score === 0; piece++) placePiece();
  const records = text(start("3", { files: Object.fromEntries(pc.files) }));
  expect(records).toMatch(/Speed 100 +100 /);
  expect(records).toMatch(/Speed 300 classic +900 /);
});

test("every colour that is dealt stands out from the well, by WCAG's 3 to 1 and more", () => {
  const pc = start("1");
  const luminance = (colour) => {
    const { dx, cx } = pc.io.int(0x10, { ax: 0x1015, bx: colour });
    const [red, green, blue] = [dx >> 8, cx >> 8, cx & 0xff].map((level) => (level / 63) ** 2.2);
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
  };
  for (let colour = 1; colour <= 15; colour++)
    expect(luminance(hueOf(colour)) / luminance(0)).toBeGreaterThan(6);
});

test("double clicks alone choose a speed, play, pause, give up and quit", () => {
  const pc = start("");
  expect(text(tap(pc, "►"))).toContain("Speed 400");
  expect(text(tap(pc, "Instructions", -20))).toContain("goes back");
  expect(text(tap(pc, "Turn"))).toContain("Speed 400");
  expect(readFigures(tap(pc, "Play", 20)).speed).toBe(400);
  expect(text(tap(pc, "Menu"))).toContain("Resume");
  expect(text(tap(pc, "Title screen"))).toContain("End this game?");
  expect(text(tap(pc, "Title screen"))).toContain("Instructions");
  expect(text(tap(pc, "Quit"))).toContain("Really quit?");
  expect(text(tap(pc, "Stay"))).toContain("Instructions");
});

test("a moving mouse does not hurry the piece", () => {
  const [still, busy] = [falling(), falling()];
  for (let step = 0; step < 10; step++) {
    busy.mouse.moveTo(16 * step, 0);
    for (const pc of [still, busy]) pc.runMs(30);
  }
  expect(tiles(busy)).toEqual(tiles(still));
});

test("in revision 1, Down drops and Esc ends the game", () => {
  const pc = press(boot(program.atRevision(1)), "1{Down}");
  expect(tiles(pc).filter(([y]) => y > 10)).toHaveLength(4);
  expect(text(press(pc, "{Esc}"))).toContain("GAME OVER");
});

test("a held Enter drops one piece", () => {
  const pc = start("1");
  pc.keyboard.down("Enter");
  pc.runMs(1000);
  expect(tiles(pc).filter(([y]) => y > 10)).toHaveLength(4);
});

test("a piece keeps the colour that the preview showed", () => {
  const pc = start("1");
  /** The background of a cell of the screen. */
  const colourAt = (x, y) => pc.io.peek(0xb8001 + 2 * (80 * y + x)) >> 4;
  const promised = colourAt(64, 3);
  press(pc, "aaaaaa\r");
  expect(colourAt(31, 4)).toBe(promised);
  press(pc, "\r");
  const [y, x] = tiles(pc).find(([row, column]) => row > 10 && column > 6);
  expect(colourAt(15 + 2 * x, 4 + y)).toBe(promised);
});

test("Space pauses until a key, and Esc opens a menu that asks before it ends the game", () => {
  const pc = press(falling(), " ");
  const before = tiles(pc);
  expect(tiles(press(pc, "", 3000))).toEqual(before);
  expect(text(pc)).toContain("PAUSED");
  expect(tiles(press(pc, "x", 300))).not.toEqual(before);
  const playing = tiles(pc);
  expect(text(press(pc, "{Esc}", 3000))).toContain("Resume");
  expect(text(press(pc, "{End}{Enter}"))).toContain("End this game?");
  expect(tiles(press(pc, "{Enter}", 10))).toEqual(playing);
  expect(press(pc, "{Esc}{End}{Enter}y").exit).toEqual({ code: 0 });
});

test("in the pause, Esc and the Menu button open the menu; in revision 1, Esc only ends the pause", () => {
  expect(text(press(falling(), " {Esc}"))).toContain("Resume");
  expect(text(tap(press(falling(), " "), "Menu"))).toContain("Resume");
  expect(press(falling(), " {Esc}{End}{Enter}y").exit).toEqual({ code: 0 });
  expect(text(press(boot(program.atRevision(1)), "1 {Esc}"))).not.toMatch(/PAUSED|Resume|GAME OVER/);
});

test("the menu ignores letters, and quits only on Y", () => {
  const pc = start("qz4");
  expect(text(pc)).toContain("(Y/N)");
  expect(press(pc, "xN").status).toBe("waiting");
  expect(press(pc, "4Y").exit).toEqual({ code: 0 });
});

test("Chinese is in the character generator, and readable as text", () => {
  const pc = start("", { language: "zh" });
  expect(text(pc)).toContain("开始游戏");
  expect(pc.screen().width).toBe(640);
  expect(text(press(pc, "2"))).toContain("移动落下的方块");
  for (const keys of ["", "x3", "x4", "n1", " ", "x{Esc}", "{Up}\r"])
    expect(text(press(pc, keys))).not.toContain("?");
});

test.each(["en", "zh"])("the screens look as they did (%s)", (language) => {
  const pc = start("", { language });
  expect(pc).toMatchScreen(`title-${language}`);
  expect(press(pc, "1aaa\rdd\rwd\r")).toMatchScreen(`game-${language}`);
});
