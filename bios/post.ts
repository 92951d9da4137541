/** The power-on self-test, which also loads DOS and the mouse driver. */

import {
  END_OF_INTERRUPT,
  getVector,
  type Io,
  Irq,
  Memory,
  Port,
  setVector,
  switchesOf,
} from "../machine/io.ts";
import { installDos } from "./dos/index.ts";
import { installKeyboard } from "./keyboard/index.ts";
import { installMouse } from "./mouse/index.ts";
import { asciiBytes, pokeBytes, Vector } from "./services.ts";
import { installSystem } from "./system.ts";
import { installTimer, resetTimer } from "./timer.ts";
import { installVideo } from "./video/index.ts";

const Icw = { EDGE_CASCADE: 0x11, MASTER_VECTORS: 0x08, SLAVE_VECTORS: 0x70, MODE_8086: 0x01 } as const;
const ENABLED_IRQS = (1 << Irq.TIMER) | (1 << Irq.KEYBOARD) | (1 << Irq.CASCADE) | (1 << Irq.MOUSE);
const ROM_DATE = Memory.END - 11;
const MODEL_AT = 0xfc;
/** Vectors that point at tables of the video BIOS, which belong to the mode that stays on the screen. */
const FONT_VECTORS = [0x1f, 0x43];

function initialisePics(io: Io): void {
  io.outb(Port.PIC_COMMAND, Icw.EDGE_CASCADE);
  for (const value of [Icw.MASTER_VECTORS, 1 << Irq.CASCADE, Icw.MODE_8086, ~ENABLED_IRQS]) {
    io.outb(Port.PIC_MASK, value);
  }
  io.outb(Port.SLAVE_PIC_COMMAND, Icw.EDGE_CASCADE);
  for (const value of [Icw.SLAVE_VECTORS, Irq.CASCADE, Icw.MODE_8086, 0xff])
    io.outb(Port.SLAVE_PIC_MASK, value);
}

export function post(io: Io, revision: number): () => void {
  const has = switchesOf(revision);
  const justReturn = io.install(() => {});
  const endOfInterrupt = io.install(() => io.outb(Port.PIC_COMMAND, END_OF_INTERRUPT));
  for (let vector = 0; vector < 256; vector++) {
    setVector(io, vector, vector >> 3 === Vector.TIMER >> 3 ? endOfInterrupt : justReturn);
  }
  pokeBytes(io, ROM_DATE, [...asciiBytes("06/02/93\0"), MODEL_AT]);
  initialisePics(io);
  installSystem(io, has);
  installVideo(io, has);
  installTimer(io, has);
  installKeyboard(io, has);
  installDos(io, has);
  const releaseMouse = installMouse(io, has);
  const vectors = Array.from({ length: 256 }, (_, vector) => getVector(io, vector));

  // Real DOS leaves a dead program's hooks and its tone running. Here nothing of it outlives it but its screen.
  return () => {
    vectors.forEach((pointer, vector) => {
      if (!FONT_VECTORS.includes(vector)) setVector(io, vector, pointer);
    });
    releaseMouse();
    resetTimer(io);
    initialisePics(io);
  };
}
