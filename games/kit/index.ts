/** What the games share. */
export { loadBest, saveBest } from "./best.ts";
export { type Box, box, contains, inset, type Point } from "./box.ts";
export { type Button, commandOf, drawButton, reachingUp } from "./buttons.ts";
export { onChange, once } from "./change.ts";
export { BEATS_PER_SECOND } from "./clock.ts";
export { HURRY_SECONDS, startCountdown } from "./countdown.ts";
export { ask, confirmEnd, tell } from "./dialog.ts";
export { HINT_BAR, type Hint, SCREEN } from "./draw.ts";
export { type GraphicsKit, startGraphicsKit } from "./graphics-kit.ts";
export { imageOf } from "./image.ts";
export { ARROW_STEPS, ARROWS, Key, type KeyPress } from "./keys.ts";
export { FINGER_ROW_HEIGHT, type Input, type Kit, ROW_HEIGHT, startKit } from "./kit.ts";
export { cellsWide, type Translations, type Words, wrap } from "./language.ts";
export { CANCELLED, cycle, LEFT_ALONE, type ListItem, listMenu, type Menu, runMenu } from "./menu.ts";
export { HOUSE_PALETTE, type Theme } from "./palette.ts";
export { during, Play, setPlayState } from "./play-state.ts";
export { DOUBLE_CLICK, type PointerInput } from "./pointer.ts";
export { Effect, sweep, type Tune, tune } from "./sound.ts";
export { enlarge, letter, type Stencil, stamp, stencilOf } from "./stencil.ts";
export {
  addressOf,
  BYTES_PER_ROW,
  forEachPlane,
  latchCopy,
  OFF_SCREEN,
  setRegister,
  WriteMode,
} from "./video.ts";
export { COMMON_WORDS, DIFFICULTY_NAMES, KeyHint } from "./words.ts";
