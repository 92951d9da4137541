/** Port and memory accesses on their way to the hardware: timed, counted and shown to the observer. */

import { VgaPort } from "../vga/index.ts";
import { BusEvent, type Observer } from "./events.ts";
import type { Hardware } from "./hardware.ts";
import type { Io } from "./io.ts";
import type { Polling } from "./polling.ts";
import { Memory } from "./wiring.ts";

// Copied for speed, as in hardware.ts.
const { ATTRIBUTE, DAC_DATA, GRAPHICS_INDEX, SEQUENCER_INDEX, STATUS } = VgaPort;
const ADDRESS_MASK = Memory.END - 1;
/** A block operation counts as one access for this many bytes, which is about what it costs the host. */
const BYTES_PER_ACCESS = 16;

export type Bus = Pick<Io, "inb" | "outb" | "outw" | "peek" | "poke" | "peekw" | "pokew" | "fill" | "move">;

/** What the bus shares with the processor. */
export interface BusMaster {
  /** The observer, if it wants the accesses. */
  listener: Observer | undefined;
  readonly polling: Polling;
  /** Accesses left before `overrun` is called. */
  accessesLeft: number;
  overrun(): void;
  /** Lets ticks pass without a yield. */
  spend(ticks: number): void;
}

/** A block operation covers the megabyte once at most. */
function blockSize(count: number): number {
  return count >= 1 ? Math.min(Math.floor(count), Memory.END) : 0;
}

/** The functions need no `this`, so that a program can destructure them. */
export function createBus(hardware: Hardware, master: BusMaster): Bus {
  // Polling, palettes and drawing use a few of the VGA's ports, and its planes, so often that they skip `hardware`.
  const { vga } = hardware;

  function inb(port: number): number {
    master.spend(1);
    if (port === STATUS) master.polling.statusRead();
    const value = port === STATUS ? vga.readPort(STATUS) : hardware.readPort(port & 0xffff);
    master.listener?.event(BusEvent.IN, port & 0xffff, value, 0);
    return value;
  }

  function outb(port: number, value: number): void {
    if (--master.accessesLeft < 0) master.overrun();
    master.listener?.event(BusEvent.OUT, port & 0xffff, value & 0xff, 0);
    if (port === ATTRIBUTE) master.polling.attributeWritten();
    if (port === DAC_DATA) vga.writeDacData(value);
    else hardware.writePort(port & 0xffff, value & 0xff);
  }

  function outBytes(port: number, value: number): void {
    outb(port, value);
    outb(port + 1, value >> 8);
  }

  // `peek` and `poke` are kept short, so that V8 writes them out in a drawing loop.
  function peek(address: number): number {
    if (address >> 16 !== vga.planarSegment || master.listener !== undefined || --master.accessesLeft < 0)
      return peekAnywhere(address);
    return vga.readPlanes(address & 0xffff);
  }

  function poke(address: number, value: number): void {
    if (address >> 16 !== vga.planarSegment || master.listener !== undefined || --master.accessesLeft < 0)
      pokeAnywhere(address, value);
    else vga.writePlanes(address & 0xffff, vga.mapMaskLanes, value);
  }

  function peekAnywhere(address: number): number {
    if (--master.accessesLeft < 0) master.overrun();
    const value = hardware.read(address & ADDRESS_MASK);
    master.listener?.event(BusEvent.PEEK, address & ADDRESS_MASK, value, 0);
    return value;
  }

  function pokeAnywhere(address: number, value: number): void {
    if (--master.accessesLeft < 0) master.overrun();
    master.listener?.event(BusEvent.POKE, address & ADDRESS_MASK, value & 0xff, 0);
    hardware.write(address & ADDRESS_MASK, value & 0xff);
  }

  function chargeBlock(size: number): void {
    master.accessesLeft -= 1 + Math.floor(size / BYTES_PER_ACCESS);
    if (master.accessesLeft < 0) master.overrun();
  }

  return {
    inb,
    outb,
    peek,
    poke,
    outw(port: number, value: number): void {
      if (master.listener !== undefined || (port !== GRAPHICS_INDEX && port !== SEQUENCER_INDEX)) {
        outBytes(port, value);
        return;
      }
      master.accessesLeft -= 2;
      if (master.accessesLeft < 0) master.overrun();
      if (port === GRAPHICS_INDEX) vga.writeGraphicsWord(value);
      else vga.writeSequencerWord(value);
    },
    peekw(address: number): number {
      return peek(address) | (peek(address + 1) << 8);
    },
    pokew(address: number, value: number): void {
      poke(address, value);
      poke(address + 1, value >> 8);
    },
    fill(address: number, count: number, value: number): void {
      const size = blockSize(count);
      chargeBlock(size);
      if (size === 0) return;
      master.listener?.event(BusEvent.FILL, address & ADDRESS_MASK, size, value & 0xff);
      hardware.fill(address & ADDRESS_MASK, size, value & 0xff);
    },
    move(to: number, from: number, count: number): void {
      const size = blockSize(count);
      chargeBlock(size);
      if (size === 0) return;
      master.listener?.event(BusEvent.MOVE, to & ADDRESS_MASK, from & ADDRESS_MASK, size);
      hardware.move(to & ADDRESS_MASK, from & ADDRESS_MASK, size);
    },
  };
}
