/** The power-on screen: one second, and any key or click cuts it short. */
import type { Task } from "../../machine/io.ts";
import {
  BLACK,
  BLUE,
  bios,
  CYAN,
  LIGHTBLUE,
  LIGHTCYAN,
  LIGHTGRAY,
  LIGHTGREEN,
  WHITE,
} from "../../turboc/index.ts";
import { box, COMMON_WORDS, type Point, type Translations } from "../kit/index.ts";
import { type GraphicsKit, type Input, tune } from "../kit/public.ts";

const WORDS = {
  tagline: { en: "A small DOS PC with no processor in it", zh: "一台没有处理器的 DOS 小电脑" },
  memory: { en: "Memory", zh: "内存" },
  skips: { en: "skips this", zh: "跳过" },
} satisfies Record<string, Translations>;

const DEVICES: readonly (readonly [Translations, string])[] = [
  [{ en: "Display", zh: "显示卡" }, "VGA 640x480x16"],
  [{ en: "Timer", zh: "定时器" }, "8254 1193182 Hz"],
  [{ en: "Keyboard", zh: "键盘" }, "8042"],
];

const BEEP = tune("B5", 12);
const MEMORY_STEPS = 10;
const BEATS_PER_STEP = 4;
const BEATS_PER_DEVICE = 8;
const BEATS_TO_READ = 36;

/** The name starts at one point, and the line about it ends at the other. */
export function drawLogo({ draw }: GraphicsKit, name: Point, line: Point): void {
  const colour = [WHITE, WHITE, WHITE, LIGHTCYAN, CYAN, LIGHTBLUE, LIGHTBLUE, LIGHTBLUE];
  draw.text(name.x, name.y, "mode12h", { colour, scale: 4, even: true, shadow: BLUE, outline: BLACK });
  draw.text(line.x, line.y, WORDS.tagline, { colour: LIGHTGRAY, align: "right" });
}

export function* powerOn(kit: GraphicsKit): Task {
  const { draw } = kit;
  const skipped = (beats: number): Task<Input | undefined> => kit.anyKey(kit.now() + beats);
  const kilobytes = bios(kit.io).biosmemory();

  drawLogo(kit, { x: 28, y: 8 }, { x: 620, y: 40 });
  draw.hints([[COMMON_WORDS.anyKey, WORDS.skips]]);
  draw.text(28, 112, WORDS.memory, { colour: LIGHTGRAY });
  for (let step = 1; step <= MEMORY_STEPS; step++) {
    const counted = `${Math.round((kilobytes * step) / MEMORY_STEPS)} KB`;
    draw.label(box(124, 112, 64, 16), counted, BLACK, { align: "left" });
    if (yield* skipped(BEATS_PER_STEP)) return;
  }
  draw.text(188, 112, "OK", { colour: LIGHTGREEN });
  for (const [row, [name, model]] of DEVICES.entries()) {
    draw.text(28, 136 + row * 24, name, { colour: LIGHTGRAY });
    draw.text(124, 136 + row * 24, model);
    if (yield* skipped(BEATS_PER_DEVICE)) return;
  }
  kit.sound.play(BEEP);
  yield* skipped(BEATS_TO_READ);
}
