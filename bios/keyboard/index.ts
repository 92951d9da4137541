import type { Io, Switches } from "../../machine/io.ts";
import { Data } from "../data-area.ts";
import { hook, Vector } from "../services.ts";
import { KeyboardMode } from "./flags.ts";
import { keyboardInterrupt } from "./int09.ts";
import { keyServices } from "./int16.ts";
import { createRing } from "./ring.ts";

export function installKeyboard(io: Io, has: Switches): void {
  createRing(io);
  io.poke(Data.KEYBOARD_MODE, KeyboardMode.ENHANCED);
  hook(io, Vector.KEYBOARD, keyboardInterrupt(io, has));
  hook(io, Vector.KEYS, keyServices(io, has));
}
