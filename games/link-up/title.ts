/** The title screen and its menu. */
import type { Task } from "../../machine/io.ts";
import {
  box,
  DIFFICULTY_NAMES,
  drawButton,
  HINT_BAR,
  inset,
  KeyHint,
  type ListItem,
  listMenu,
} from "../kit/index.ts";
import { ask, type GraphicsKit } from "../kit/public.ts";
import { INK, SAND, WINE, YELLOW } from "./art/colours.ts";
import { titleScene } from "./art/scenes.ts";
import { TILE_HEIGHT, TILE_WIDTH, Tile } from "./art/tiles.ts";
import { GOLD, headline, MIDDLE } from "./headline.ts";
import { help } from "./help.ts";
import { stageReached } from "./journey.ts";
import { chooseStage } from "./map.ts";
import { DIFFICULTIES, type Game, PICTURE_COUNT } from "./rules.ts";
import { placeTile, showCanvas } from "./video.ts";
import { minutesAndSeconds, stageName, stopwatch, WORDS } from "./words.ts";

const Row = { PLAY: 0, DIFFICULTY: 1, MUSIC: 2, HELP: 3, EXIT: 4 } as const;
const TITLE_MENU = box(200, 240, 240, 190);
const JOURNEY_MENU = box(192, 216, 256, 236);
const PARADE = { x: 152, y: 142, length: 7, beats: 60 };
const MUSIC = { key: "m", label: WORDS.musicOn, area: box(524, HINT_BAR.y + 1, 112, 21) };

/** A classic board or a stage of the journey. */
export type Choice = Pick<Game, "difficulty" | "stage">;

/** A row of tiles, of which one after another turns into a picture that is not yet showing. */
function startParade(kit: GraphicsKit): () => void {
  let turn = 0;
  function step(): void {
    placeTile(
      kit.io,
      Tile.PLAIN + (turn % PICTURE_COUNT),
      PARADE.x + (turn % PARADE.length) * TILE_WIDTH,
      PARADE.y,
    );
    turn++;
  }
  kit.draw.panel(inset(box(PARADE.x, PARADE.y, PARADE.length * TILE_WIDTH, TILE_HEIGHT), -6));
  while (turn < PARADE.length) step();
  return kit.animate(PARADE.beats, step);
}

/** Draws the scene. Returns the function that stops its parade. */
function showTitle(kit: GraphicsKit): () => void {
  showCanvas(kit.io, titleScene());
  headline(kit, kit.language === "zh" ? 22 : 32, WORDS.logo, 6, GOLD, WINE);
  return startParade(kit);
}

function* chooseDifficulty(
  kit: GraphicsKit,
  chosen: number,
  best: readonly number[],
): Task<Choice | undefined> {
  const levels = DIFFICULTIES.map(({ seconds }, level) => {
    const name = kit.say(DIFFICULTY_NAMES[level]).padEnd(kit.language === "en" ? 6 : 0);
    return `${name}  ${minutesAndSeconds(seconds)}   ${kit.say(WORDS.best)} ${stopwatch(best[level])}`;
  });
  // The box has hints of its own.
  kit.draw.fill(HINT_BAR, INK);
  const difficulty = yield* ask(kit, {
    title: WORDS.classic,
    choices: [...levels, WORDS.back],
    chosen,
    over: { ...JOURNEY_MENU, y: 212 },
  });
  return difficulty in DIFFICULTIES ? { difficulty } : undefined;
}

/** Returns what to play, or nothing to leave. */
export function* journeyTitle(
  kit: GraphicsKit,
  difficulty: number,
  best: readonly number[],
  scores: readonly number[],
): Task<Choice | undefined> {
  const { draw, sound } = kit;
  const stage = stageReached(scores);
  const goOn = `${kit.say(WORDS.journey)}  ${kit.say(stageName(stage))}`;
  const record = best[difficulty] || Math.max(...best);
  const classic = record ? `${kit.say(WORDS.classic)}  ${stopwatch(record)}` : WORDS.classic;
  const labels = [goOn, WORDS.chooseStage, classic, WORDS.howToPlay, WORDS.exit];
  const list = {
    ...inset(JOURNEY_MENU, 9),
    items: labels.map((label) => ({ label })),
    escapeTo: labels.length - 1,
    shortcuts: { m: labels.length },
    buttons: [MUSIC],
  };
  for (let chosen = 0; ; ) {
    const stopParade = showTitle(kit);
    draw.panel(JOURNEY_MENU);
    draw.fill(HINT_BAR, INK);
    draw.hints([KeyHint.CHOOSE, KeyHint.CONFIRM, KeyHint.TO_EXIT], { ...HINT_BAR, width: MUSIC.area.x });
    for (;;) {
      drawButton(kit, { ...MUSIC, label: sound.musicPaused ? WORDS.musicOff : WORDS.musicOn });
      const row = yield* listMenu(kit, { ...list, chosen });
      if (row < labels.length) {
        chosen = row;
        break;
      }
      sound.musicPaused = !sound.musicPaused;
    }
    stopParade();
    const label = labels[chosen];
    let choice: Choice | undefined;
    if (label === WORDS.exit) return undefined;
    if (label === WORDS.howToPlay) yield* help(kit, true);
    else if (label === classic) choice = yield* chooseDifficulty(kit, difficulty, best);
    else choice = label === goOn ? { stage } : yield* chooseStage(kit, scores);
    if (choice) return choice;
  }
}

/** The title from before the journey, with the classic game alone. */
export function* classicTitle(
  kit: GraphicsKit,
  difficulty: number,
  best: readonly number[],
): Task<Choice | undefined> {
  const { draw, sound } = kit;
  const level = { label: WORDS.difficulty, values: DIFFICULTY_NAMES, value: difficulty };
  const music = { label: WORDS.music, values: [WORDS.on, WORDS.off], value: Number(sound.musicPaused) };
  const items: ListItem[] = [
    { label: WORDS.play },
    level,
    music,
    { label: WORDS.howToPlay },
    { label: WORDS.exit },
  ];
  const { x, y, width } = inset(TITLE_MENU, 10);

  function applySettings(): void {
    const { seconds, hints } = DIFFICULTIES[level.value];
    const terms = `${kit.say(WORDS.timeLimit)} ${minutesAndSeconds(seconds)}   ${kit.say(WORDS.hints)} ${hints}`;
    draw.well(box(x, y + 124, width, 46));
    draw.text(MIDDLE, y + 129, terms, { colour: SAND, align: "centre" });
    draw.text(MIDDLE, y + 149, `${kit.say(WORDS.best)} ${stopwatch(best[level.value])}`, {
      colour: YELLOW,
      align: "centre",
    });
    sound.musicPaused = music.value === 1;
  }

  for (let chosen: number = Row.PLAY; ; ) {
    const stopParade = showTitle(kit);
    draw.panel(TITLE_MENU);
    applySettings();
    draw.hints([KeyHint.CHOOSE, KeyHint.CHANGE, KeyHint.CONFIRM, KeyHint.TO_EXIT]);
    chosen = yield* listMenu(kit, {
      x,
      y,
      width,
      items,
      chosen,
      escapeTo: Row.EXIT,
      onChange: applySettings,
    });
    stopParade();
    if (chosen !== Row.HELP) return chosen === Row.PLAY ? { difficulty: level.value } : undefined;
    yield* help(kit, false);
  }
}
