/** What a program does on the bus, written down for a check. */

import type { Site } from "../../../compiler/index.ts";
import { BusEvent, type Machine, type Observer, TICKS_PER_SECOND } from "../../../machine/index.ts";
import { isVideoMemory, portName, selectedRegister } from "../../../tools/debug/index.ts";
import type { Beam } from "../../../vga/index.ts";

export interface Access {
  kind: "in" | "out" | "read" | "write";
  /** A port, or a linear address. */
  address: number;
  /** The byte. A block that is copied has none, and gives -1. */
  value: number;
  /** The bytes of a block, or how often in a row a port gave this same value. */
  count: number;
  /** A port's name in the debugger. For a data port of the VGA it is the register's, such as "Map Mask". */
  name: string;
  /** The library calls and interrupts under way, outermost first, such as ["int86", "INT 10h"]. `outportb` and its like do not count. */
  within: readonly string[];
  ms: number;
  frame: number;
  beam: Beam;
}

export interface Call {
  /** A library function that uses the hardware, or an interrupt, such as "INT 1Ch". */
  name: string;
  args: readonly unknown[];
  ms: number;
}

/** The vector table and the BIOS's data lie below this. The rest of RAM is the program's own business. */
const BIOS_DATA_END = 0x500;
/** These functions are no more than the access itself. */
const BARE_ACCESS = /^(inport|outport|peek|poke)b?$/;
/** Each list stops growing here. */
const MAX_ENTRIES = 500_000;

export const msOf = (ticks: number): number => (ticks * 1000) / TICKS_PER_SECOND;

export class Log implements Observer {
  /** Of ports, video memory, the vector table and the BIOS's data. */
  readonly accesses: Access[] = [];
  readonly calls: Call[] = [];
  /** When each of the program's own functions last ran a statement, in ms. */
  readonly lastRan = new Map<string, number>();
  /** For each call under way, its `within`. */
  private readonly stack: (readonly string[])[] = [];
  private readonly machine: Machine;

  constructor(machine: Machine) {
    this.machine = machine;
  }

  /** The writes to a port, or to a register of the VGA by its name. */
  writesTo(port: number | string): Access[] {
    return this.accesses.filter(
      ({ kind, address, name }) => kind === "out" && [address, name].includes(port),
    );
  }

  /** The reads or the writes of video memory. */
  video(kind: "read" | "write"): Access[] {
    return this.accesses.filter((access) => access.kind === kind && isVideoMemory(access.address));
  }

  event(kind: number, a: number, b: number, c: number): void {
    if (kind === BusEvent.IN || kind === BusEvent.OUT) this.port(kind, a, b);
    else if (kind === BusEvent.PEEK) this.memory("read", a, b, 1);
    else if (kind === BusEvent.POKE) this.memory("write", a, b, 1);
    else if (kind === BusEvent.FILL) this.memory("write", a, c, b);
    else if (kind === BusEvent.MOVE) {
      this.memory("read", b, -1, c);
      this.memory("write", a, -1, c);
    }
  }

  interrupt(vector: number, { ax }: { ax: number }): void {
    this.enter(`INT ${vector.toString(16).toUpperCase().padStart(2, "0")}h`, [ax]);
  }

  enter(name: string, args: readonly unknown[]): void {
    const outer = this.stack.at(-1) ?? [];
    const isBare = BARE_ACCESS.test(name);
    this.stack.push(isBare ? outer : [...outer, name]);
    if (!isBare && this.calls.length < MAX_ENTRIES)
      this.calls.push({ name, args: [...args], ms: msOf(this.machine.ticks) });
  }

  leave(): void {
    this.stack.pop();
  }

  line({ functionName }: Site): void {
    this.lastRan.set(functionName, msOf(this.machine.ticks));
  }

  private port(event: number, port: number, value: number): void {
    const last = this.accesses.at(-1);
    const kind = event === BusEvent.IN ? "in" : "out";
    if (kind === "in" && last?.kind === kind && last.address === port && last.value === value) last.count++;
    else
      this.add(
        kind,
        port,
        value,
        1,
        portName(port, selectedRegister(this.machine.hardware.vga.state, port, event)),
      );
  }

  private memory(kind: Access["kind"], address: number, value: number, count: number): void {
    if (address < BIOS_DATA_END || isVideoMemory(address)) this.add(kind, address, value, count, "");
  }

  private add(kind: Access["kind"], address: number, value: number, count: number, name: string): void {
    if (this.accesses.length >= MAX_ENTRIES) return;
    const { ticks, frames: frame, hardware } = this.machine;
    const within = this.stack.at(-1) ?? [];
    this.accesses.push({
      kind,
      address,
      value,
      count,
      name,
      within,
      ms: msOf(ticks),
      frame,
      beam: hardware.vga.beam(),
    });
  }
}
