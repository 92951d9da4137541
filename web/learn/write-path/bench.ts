/** Makes one write on a real VGA, through its ports, as a program would. */

import { boot } from "../../../index.ts";
import { Memory, machineOf } from "../../../machine/index.ts";
import { explainWrite, Gc, Seq, VgaPort, type WriteExplanation } from "../../../vga/index.ts";
import type { WriteSetup } from "../format/write-setup.ts";

export interface Pixel {
  colour: number;
  /** As CSS. */
  looks: string;
}

export interface WriteResult {
  stages: WriteExplanation;
  /** By plane: the byte that the card holds after the write. */
  after: number[];
  /** The eight pixels on the screen. */
  pixelsBefore: Pixel[];
  pixelsAfter: Pixel[];
}

const TARGET = Memory.VIDEO;
/** The latches are loaded from here. */
const SPARE = Memory.VIDEO + 1;

export class Bench {
  private readonly pc = machineOf(boot());

  constructor() {
    this.pc.io.int(0x10, { ax: 0x12 });
  }

  write(setup: WriteSetup): WriteResult {
    const { io, hardware, vga } = this.pc;
    this.program({ ...setup, mode: 0, rotate: 0, function: 0, enableSetReset: 0, bitMask: 0xff });
    for (let plane = 0; plane < 4; plane++) {
      this.setMapMask(1 << plane);
      io.poke(TARGET, setup.memory[plane]);
      io.poke(SPARE, setup.latches[plane]);
    }
    io.peek(SPARE);
    this.program(setup);
    const pixelsBefore = this.pixels();
    const stages = explainWrite(hardware.vga.state, TARGET, setup.cpu) as WriteExplanation;
    io.poke(TARGET, setup.cpu);
    const after = stages.planes.map((_, plane) => vga.plane(plane)[0]);
    return { stages, after, pixelsBefore, pixelsAfter: this.pixels() };
  }

  private program(setup: WriteSetup): void {
    const registers = [
      [Gc.SET_RESET, setup.setReset],
      [Gc.ENABLE_SET_RESET, setup.enableSetReset],
      [Gc.DATA_ROTATE, (setup.function << 3) | setup.rotate],
      [Gc.MODE, setup.mode],
      [Gc.BIT_MASK, setup.bitMask],
    ];
    for (const [index, value] of registers) this.pc.io.outw(VgaPort.GRAPHICS_INDEX, (value << 8) | index);
    this.setMapMask(setup.mapMask);
  }

  private setMapMask(planes: number): void {
    this.pc.io.outw(VgaPort.SEQUENCER_INDEX, (planes << 8) | Seq.MAP_MASK);
  }

  private pixels(): Pixel[] {
    const { indices, rgba } = this.pc.screen();
    return [...indices.subarray(0, 8)].map((colour, x) => ({
      colour,
      looks: `rgb(${rgba.subarray(x * 4, x * 4 + 3).join(" ")})`,
    }));
  }
}
