/** Lets the driver draw between any two of the program's accesses without the program noticing. */

import { Crtc, Gc, type Io, Memory, MemoryMode, Seq, VgaPort } from "../../machine/io.ts";
import { word } from "../services.ts";
import { crtcPort, getRegister, setRegister } from "../video/adapter.ts";

const { GRAPHICS_INDEX, SEQUENCER_INDEX } = VgaPort;
const BORROWED = [Gc.ENABLE_SET_RESET, Gc.DATA_ROTATE, Gc.READ_MAP, Gc.MODE, Gc.BIT_MASK];
const PLANES = [0, 1, 2, 3];
/** The bits of the Mode register that shape the picture, not reads and writes. */
const DISPLAY_BITS = 0x70;
/** Latches can only be loaded from memory, so one offset holds them for a moment. It starts a chain-4 group. */
const STAGE = Memory.VIDEO + 0xfffc;

export function selectPlane(io: Io, plane: number): void {
  io.outw(GRAPHICS_INDEX, word(plane, Gc.READ_MAP));
  io.outw(SEQUENCER_INDEX, word(1 << plane, Seq.MAP_MASK));
}

function readLatches(io: Io): number[] {
  const crtc = crtcPort(io);
  const index = io.inb(crtc);
  const latches = PLANES.map((plane) => {
    setRegister(io, GRAPHICS_INDEX, Gc.READ_MAP, plane);
    return getRegister(io, crtc, Crtc.LATCH);
  });
  io.outb(crtc, index);
  return latches;
}

function loadLatches(io: Io, latches: number[]): void {
  const chained = getRegister(io, SEQUENCER_INDEX, Seq.MEMORY_MODE) & MemoryMode.CHAIN_4;
  const select = (plane: number): number => {
    selectPlane(io, plane);
    return chained ? STAGE + plane : STAGE;
  };
  const held = PLANES.map((plane) => {
    const address = select(plane);
    const byte = io.peek(address);
    io.poke(address, latches[plane]);
    return byte;
  });
  io.peek(STAGE);
  for (const plane of PLANES) io.poke(select(plane), held[plane]);
}

/** Runs `draw` with plain reads and writes, then puts back the registers and the latches. */
export function borrowVga(io: Io, draw: () => void): void {
  const sequencerIndex = io.inb(SEQUENCER_INDEX);
  const graphicsIndex = io.inb(GRAPHICS_INDEX);
  const mapMask = getRegister(io, SEQUENCER_INDEX, Seq.MAP_MASK);
  const saved = BORROWED.map((index) => getRegister(io, GRAPHICS_INDEX, index));
  const latches = readLatches(io);

  setRegister(io, SEQUENCER_INDEX, Seq.MAP_MASK, 0x0f);
  setRegister(io, GRAPHICS_INDEX, Gc.MODE, saved[BORROWED.indexOf(Gc.MODE)] & DISPLAY_BITS);
  setRegister(io, GRAPHICS_INDEX, Gc.ENABLE_SET_RESET, 0);
  setRegister(io, GRAPHICS_INDEX, Gc.DATA_ROTATE, 0);
  setRegister(io, GRAPHICS_INDEX, Gc.BIT_MASK, 0xff);

  draw();

  loadLatches(io, latches);
  for (const [i, index] of BORROWED.entries()) setRegister(io, GRAPHICS_INDEX, index, saved[i]);
  setRegister(io, SEQUENCER_INDEX, Seq.MAP_MASK, mapMask);
  io.outb(SEQUENCER_INDEX, sequencerIndex);
  io.outb(GRAPHICS_INDEX, graphicsIndex);
}
