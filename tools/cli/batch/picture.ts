/** The picture of a run with no reference, where nobody chose the moment at which the program was stopped. */

import { isBlank, type Machine, type Screen, type Work } from "../../../machine/index.ts";
import type { Ending } from "../length.ts";

/** How many more frames an animation is watched for, to catch it between wiping and redrawing. */
const EXTRA_FRAMES = 30;

/** Passes a run's steps on, and looks at the screen after each, since a program may also wipe it by drawing. */
export function* watchPictures(machine: Machine, run: Work<Ending>): Work<Ending> {
  for (let step = run.next(); ; step = run.next()) {
    if (step.done) return step.value;
    machine.lastPicture.look();
    yield step.value;
  }
}

/** May run the machine on, so read its state first. The remark says how the picture was chosen. */
export function pictureForSheet(machine: Machine, stop: Ending): { screen: Screen; remark?: string } {
  const screen = machine.screen();
  const earlier = machine.lastPicture.insteadOfBlank();
  const fullest = stop === "limit" ? fullestFrame(machine) : undefined;
  if (fullest || !earlier) return { screen: fullest ?? screen };
  return { screen: earlier, remark: "This is its last picture before the screen was wiped." };
}

/** Of this frame of graphics and the next few, the one with most on it. Undefined if all are blank. */
function fullestFrame(machine: Machine): Screen | undefined {
  let fullest: Screen | undefined;
  for (let i = 0, most = 0; i <= EXTRA_FRAMES && !machine.error && machine.text().length === 0; i++) {
    const screen = machine.screen();
    const amount = ink(screen);
    if (amount > most) [fullest, most] = [screen, amount];
    machine.runFrames(1);
  }
  return fullest;
}

/** How many pixels differ from the commonest colour. */
function ink(screen: Screen): number {
  if (isBlank(screen)) return 0;
  const { indices } = screen;
  const counts = new Uint32Array(256);
  for (let i = 0; i < indices.length; i++) counts[indices[i]]++;
  return indices.length - Math.max(...counts);
}
