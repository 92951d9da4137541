import { identify } from "../revisions.ts";
import { animation } from "./animation.ts";
import { control } from "./control.ts";
import { showNumber } from "./itoa.ts";
import { keycodes } from "./keycodes.ts";

export const lessons = {
  "lesson-animation": identify("lesson-animation", animation),
  "lesson-keycodes": identify("lesson-keycodes", keycodes),
  "lesson-control": identify("lesson-control", control),
  "lesson-itoa": identify("lesson-itoa", showNumber),
};
