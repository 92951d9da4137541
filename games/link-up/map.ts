/** The journey's map: a card for each stage, with its shape, its slide and its best score. */
import type { Task } from "../../machine/io.ts";
import {
  ARROW_STEPS,
  box,
  commandOf,
  contains,
  cycle,
  drawButton,
  HINT_BAR,
  inset,
  KeyHint,
} from "../kit/index.ts";
import { Effect, type GraphicsKit, Key } from "../kit/public.ts";
import { INK, IVORY, LIME, NAVY, SAND, WHITE, YELLOW } from "./art/colours.ts";
import { STAGES, stageReached } from "./journey.ts";
import { columnOf, rowOf } from "./rules.ts";
import { SLIDE_ARROWS, stageName, WORDS } from "./words.ts";

const ABREAST = 4;
const CARDS = STAGES.map((_, stage) =>
  box(18 + (stage % ABREAST) * 153, 36 + Math.floor(stage / ABREAST) * 122, 145, 116),
);
const BACK = { key: "esc", label: WORDS.back, area: box(440, 404, 182, 44) };

/** Returns the stage to play, or nothing to go back. */
export function* chooseStage(
  kit: GraphicsKit,
  scores: readonly number[],
): Task<{ stage: number } | undefined> {
  const { draw, sound } = kit;
  const reached = stageReached(scores);
  let chosen = reached;

  function drawFrame(stage: number): void {
    draw.bevel(CARDS[stage], stage === chosen ? YELLOW : INK, undefined, 4);
  }

  function moveTo(stage: number): void {
    if (stage === chosen) return;
    const left = chosen;
    chosen = stage;
    for (const changed of [left, chosen]) drawFrame(changed);
    sound.play(Effect.MOVE);
  }

  draw.panel(box(0, 0, HINT_BAR.width, HINT_BAR.y), WORDS.chooseStage);
  for (const [stage, { cells, slide }] of STAGES.entries()) {
    const { x, y, width } = inset(CARDS[stage], 10);
    const open = stage <= reached;
    draw.fill(CARDS[stage], open ? NAVY : INK);
    drawFrame(stage);
    draw.text(x, y - 2, stageName(stage), { colour: open ? WHITE : SAND });
    if (slide) draw.text(x + width, y - 2, SLIDE_ARROWS[slide], { colour: YELLOW, align: "right" });
    for (const cell of cells)
      draw.fill(box(x + 3 + columnOf(cell) * 10, y + 8 + rowOf(cell) * 10, 9, 9), open ? IVORY : NAVY);
    const note = open ? (scores[stage] ? `${scores[stage]}` : WORDS.play) : WORDS.locked;
    draw.text(x + (width >> 1), y + 82, note, { colour: open ? LIME : SAND, align: "centre" });
  }
  const total = `${kit.say(WORDS.total)} ${scores.reduce((sum, score) => sum + score)}`;
  draw.text(22, 410, total, { colour: YELLOW, scale: 2, shadow: INK });
  drawButton(kit, BACK);
  draw.hints([KeyHint.MOVE, KeyHint.CONFIRM, KeyHint.BACK]);

  for (;;) {
    const input = yield* kit.next();
    if (commandOf(input, [BACK]) === "esc") return undefined;
    let picked = false;
    if (input.type === "key") {
      const step = ARROW_STEPS[input.key];
      if (step) moveTo(cycle(chosen, step.across + ABREAST * step.down, STAGES.length));
      picked = input.key === Key.ENTER || input.key === Key.SPACE;
    } else if (input.type !== "time") {
      const stage = CARDS.findIndex((card) => contains(card, input));
      if (stage < 0) continue;
      moveTo(stage);
      picked = input.type === "click" && input.button === "left";
    }
    if (!picked) continue;
    sound.play(chosen <= reached ? Effect.CONFIRM : Effect.REFUSE);
    if (chosen <= reached) return { stage: chosen };
  }
}
