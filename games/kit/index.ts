/** What our games share besides `public.ts`. It is not exported, and so is free to change. */
export { type Box, box, contains, inset, type Point } from "./box.ts";
export { type Button, commandOf, drawButton, reachingUp } from "./buttons.ts";
export { onChange, once } from "./change.ts";
export { HURRY_SECONDS, startCountdown } from "./countdown.ts";
export { confirmEnd } from "./dialog.ts";
export { HINT_BAR, type Hint, SCREEN } from "./draw.ts";
export { imageOf } from "./image.ts";
export { ARROW_STEPS, ARROWS, type KeyPress } from "./keys.ts";
export { FINGER_ROW_HEIGHT, ROW_HEIGHT } from "./kit.ts";
export { cellsWide, type Translations, wrap } from "./language.ts";
export { cycle, LEFT_ALONE, type ListItem, listMenu, type Menu, runMenu } from "./menu.ts";
export { HOUSE_PALETTE, type Theme } from "./palette.ts";
export { setPlayState } from "./play-state.ts";
export { DOUBLE_CLICK, type PointerInput } from "./pointer.ts";
export { sweep } from "./sound.ts";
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
export { WAYS_ON, type WayOn, waysOnLabels } from "./ways-on.ts";
export { COMMON_WORDS, DIFFICULTY_NAMES, KeyHint } from "./words.ts";
