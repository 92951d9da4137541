/** Memory, the VGA and the cards of one revision, wired to ports and interrupt lines. */

import { Vga, VgaPort, type VgaState } from "../vga/index.ts";
import { CARDS, type Card, type Device, type Devices, type HardwareOptions, type Slot } from "./cards.ts";
import type { Sound } from "./devices/pit.ts";
import { type Switches, switchesOf } from "./revisions.ts";
import { Irq, Memory, TICKS_PER_SECOND } from "./wiring.ts";

// Copied for speed: V8 folds a module's own constants into the code, but looks up imports each time.
const { VIDEO, VIDEO_ROM } = Memory;
const { MISC_OUTPUT } = VgaPort;
const ADDRESS_MASK = Memory.END - 1;
const OPEN_BUS = 0xff;
const isVgaPort = (port: number): boolean => port >= 0x3b0 && port <= 0x3df;

/** Everything that can change, as plain data. */
export interface HardwareState {
  now: number;
  ram: Uint8Array;
  vga: VgaState;
  devices: { [Name in keyof Devices]: NonNullable<Devices[Name]>["state"] };
}

export class Hardware {
  /** Whole ticks since boot. The count passes 2^31 in half an hour, so never use 32-bit operators on it. */
  readonly clock = { now: 0 };
  /** The first megabyte. The VGA answers for A0000h-BFFFFh, and ROM lies above it. */
  readonly ram = new Uint8Array(Memory.END);
  /** It is not in the table of cards, since drawing cannot afford a look-up for each access. */
  readonly vga = new Vga(this.clock, TICKS_PER_SECOND);
  readonly devices: Devices;
  readonly has: Switches;
  /** ROM is shadow RAM, which only the power-on self-test may write. */
  romWritable = false;
  /** Set by each access to a port that is not the VGA's, after which something else may be due. */
  cardsTouched = false;
  /** Called after each write that may have changed what the speaker does. */
  onSound: ((sound: Sound, tick: number) => void) | undefined;
  /** Called while the old mode's picture is still whole. */
  onModeChange: (() => void) | undefined;
  private readonly byName = new Map<string, Device>();
  private readonly byPort = new Map<number, Device>();

  constructor(options: HardwareOptions, cards: readonly Card[] = CARDS) {
    this.has = switchesOf(options.revision);
    this.vga.isSuperVga = this.has.superVga;
    const slot: Slot = {
      ...options,
      has: this.has,
      clock: this.clock,
      ram: this.ram,
      raise: (irq) => this.devices.pic.raise(irq),
      lower: (irq) => {
        if (this.has.requestsFollowLines) this.devices.pic.lower(irq);
      },
      pollTimer: () => {
        this.devices.pit.catchUp();
        if (this.timerRequestLapsed) this.devices.pic.lower(Irq.TIMER);
      },
      speakerChanged: () => this.onSound?.(this.devices.pit.sound(), this.clock.now),
    };
    for (const card of cards.filter(({ since }) => since <= options.revision)) {
      const device = card.device(slot);
      this.byName.set(card.name, device);
      for (const port of Object.keys(card.ports)) this.byPort.set(Number(port), device);
    }
    this.devices = Object.fromEntries(this.byName) as Devices;
  }

  /**
   * Whether the 8259 should drop the timer's request: IRQ 0 is masked, and its line has fallen again. An
   * unmasked request is never dropped. A real PC would have served it at once, but here it has to wait for
   * the program's next yield.
   */
  get timerRequestLapsed(): boolean {
    const { pit, pic } = this.devices;
    return this.has.requestsFollowLines && (pic.state.imr & (1 << Irq.TIMER)) !== 0 && !pit.view(0).out;
  }

  readPort(port: number): number {
    if (isVgaPort(port)) return this.vga.readPort(port);
    this.cardsTouched = true;
    return this.byPort.get(port)?.read?.(port) ?? OPEN_BUS;
  }

  writePort(port: number, value: number): void {
    // A mode set writes this register before it touches the picture, so this is the last chance to see the
    // old one.
    if (port === MISC_OUTPUT) this.onModeChange?.();
    if (isVgaPort(port)) this.vga.writePort(port, value);
    else {
      this.cardsTouched = true;
      this.byPort.get(port)?.write?.(port, value);
    }
  }

  read(address: number): number {
    return isVideo(address) ? this.vga.read(address) : this.ram[address];
  }

  /** What `read` would give, without loading the latches. */
  inspect(address: number): number {
    return isVideo(address) ? this.vga.inspect(address) : this.ram[address];
  }

  write(address: number, value: number): void {
    if (address < VIDEO) this.ram[address] = value;
    else if (address < VIDEO_ROM) this.vga.write(address, value);
    else if (this.romWritable) this.ram[address] = value;
  }

  fill(address: number, count: number, value: number): void {
    if (address + count <= VIDEO) this.ram.fill(value, address, address + count);
    else if (allVideo(address, count)) this.vga.fill(address, count, value);
    else for (let i = 0; i < count; i++) this.write((address + i) & ADDRESS_MASK, value);
  }

  move(to: number, from: number, count: number): void {
    // A copy that runs into its own output repeats it, which copyWithin would not.
    const repeats = to > from && to < from + count;
    if (Math.max(to, from) + count <= VIDEO && !repeats) this.ram.copyWithin(to, from, from + count);
    else if (allVideo(to, count) && allVideo(from, count)) this.vga.move(to, from, count);
    else if (allVideo(to, count) && noVideo(from, count)) this.vga.load(to, this.ram, from, count);
    else {
      for (let i = 0; i < count; i++)
        this.write((to + i) & ADDRESS_MASK, this.read((from + i) & ADDRESS_MASK));
    }
  }

  save(): HardwareState {
    this.devices.pit.settle();
    const states = [...this.byName].map(([name, device]) => [name, copyFor(device, device.state)]);
    const devices = Object.fromEntries(states) as HardwareState["devices"];
    return { vga: structuredClone(this.vga.state), devices, now: this.clock.now, ram: this.ram.slice() };
  }

  restore({ now, ram, vga, devices }: HardwareState): void {
    const states: Record<string, unknown> = devices;
    this.clock.now = now;
    this.ram.set(ram);
    this.vga.restore(vga);
    for (const [name, device] of this.byName) device.state = copyFor(device, states[name]);
  }
}

function copyFor(device: Device, state: unknown): unknown {
  return device.copyState ? device.copyState(state) : structuredClone(state);
}

function isVideo(address: number): boolean {
  return address >= VIDEO && address < VIDEO_ROM;
}

function allVideo(address: number, count: number): boolean {
  return address >= VIDEO && address + count <= VIDEO_ROM;
}

function noVideo(address: number, count: number): boolean {
  return address + count <= (address < VIDEO_ROM ? VIDEO : Memory.END);
}
