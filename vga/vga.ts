/**
 * The adapter as the bus sees it: ports 3B0h to 3DFh and memory from A0000h to BFFFFh.
 * It follows IBM's VGA. docs/vga.md lists what is left out.
 */

import { writeAttribute } from "./attribute-controller.ts";
import { fillRun, fillWords, moveWords } from "./bulk.ts";
import { changesAround, forgetChanges, fromRetrace, logChange, Slot, slotOf } from "./change-log.ts";
import { type Beam, beamAt, rasterStatus, type Timing, timing, writeCrtc } from "./crtc.ts";
import { setDacReadIndex, setDacWriteIndex, writeDac } from "./dac.ts";
import { GraphicsController } from "./graphics-controller.ts";
import { addressesPerOffset, planeOffset, readPlane, UNMAPPED, writtenPlanes } from "./host-address.ts";
import { layout } from "./layout.ts";
import { packedDepth, writeExtension } from "./packed.ts";
import { OPEN_BUS, readRegister } from "./read-register.ts";
import {
  AttributeIndex,
  Crtc,
  Ext,
  Gc,
  GRAPHICS_BITS,
  GraphicsMode,
  MiscOutput,
  SEQUENCER_BITS,
  Seq,
  VgaPort,
} from "./registers.ts";
import { type Picture, render, type Screen, screen } from "./scan-out.ts";
import { countStatusRead, holdStart, releaseStart, stateAt } from "./start-address.ts";
import { copyState, LANES, PLANE_SIZE, planeByte, powerOnState, type VgaState } from "./state.ts";
import { type TextCells, textCells } from "./text.ts";
import { effectSlots, wholeFrame } from "./whole-frame.ts";

const NO_SEGMENT = -1;
const SHORT_MOVE = 8;
/** The BIOS loads a mode's registers within this time. */
const MODE_SET_TICKS = 32;
const SHIFT_MODE = GraphicsMode.INTERLEAVE | GraphicsMode.SHIFT_256;
// Copied for speed, as in graphics-controller.ts.
const { GRAPHICS_INDEX, GRAPHICS_DATA, SEQUENCER_INDEX, SEQUENCER_DATA } = VgaPort;
const { BIT_MASK } = Gc;
const { MAP_MASK } = Seq;

export class Vga {
  /** Read it freely; change it only through the ports or `restore`. */
  readonly state: VgaState = powerOnState();
  /** Whether it has the ports of packed.ts. */
  isSuperVga = false;
  private readonly clock: { now: number };
  private readonly ticksPerSecond: number;
  // The rest is worked out from the state.
  private readonly graphics = new GraphicsController(this.state.graphics);
  private mapMaskLanes = 0;
  private timing: Timing = timing(this.state);
  /** Ah while A000:0000 maps straight on to the planes, so that the 16-colour modes skip the decoding. */
  private planarSegment = NO_SEGMENT;
  /** The same for chain-4, as in mode 13h. */
  private chainedSegment = NO_SEGMENT;

  constructor(clock: { now: number }, ticksPerSecond: number) {
    this.clock = clock;
    this.ticksPerSecond = ticksPerSecond;
  }

  restore(state: VgaState): void {
    copyState(this.state, state);
    this.graphics.decodeAll(state.graphics);
    this.mapMaskLanes = LANES[state.sequencer[Seq.MAP_MASK]];
    this.timing = timing(this.state);
    this.remap();
  }

  readPort(port: number): number {
    const { state } = this;
    const decoded = this.decode(port);
    if (decoded !== VgaPort.STATUS) return readRegister(state, decoded, this.isSuperVga);
    const position = this.rasterPosition(this.clock.now);
    state.attributeFlipFlop = 0;
    countStatusRead(state, position);
    return rasterStatus(this.timing, position);
  }

  /** Drawing writes to the first four of these for every pixel, so they come before the decoding. */
  writePort(port: number, byte: number): void {
    const { state } = this;
    if (port === GRAPHICS_INDEX) state.graphicsIndex = byte & 0x0f;
    else if (port === GRAPHICS_DATA) this.writeGraphics(state.graphicsIndex, byte & 0xff);
    else if (port === SEQUENCER_INDEX) state.sequencerIndex = byte & 0x07;
    else if (port === SEQUENCER_DATA) this.writeSequencer(state.sequencerIndex, byte & 0xff);
    else this.writeOtherPort(port, byte & 0xff);
  }

  /** The low byte to `port` and the high byte to the next: an index and its data in one go. */
  writePortWord(port: number, word: number): void {
    if (port === GRAPHICS_INDEX) {
      this.state.graphicsIndex = word & 0x0f;
      this.writeGraphics(word & 0x0f, (word >> 8) & 0xff);
    } else {
      this.writePort(port, word);
      this.writePort(port + 1, word >> 8);
    }
  }

  read(address: number): number {
    if (address >> 16 !== this.planarSegment) return this.readDecoded(address);
    const { state, graphics } = this;
    state.latches = state.planes[address & 0xffff] | 0;
    return graphics.read(state.latches, graphics.readMap);
  }

  /** What `read` would give, leaving the latches alone. */
  inspect(address: number): number {
    const { state } = this;
    const offset = planeOffset(state, address);
    return offset === UNMAPPED
      ? OPEN_BUS
      : this.graphics.read(state.planes[offset], readPlane(state, address));
  }

  write(address: number, byte: number): void {
    if (address >> 16 === this.planarSegment) this.store(address & 0xffff, this.mapMaskLanes, byte);
    else this.writeDecoded(address, byte);
  }

  fill(address: number, count: number, byte: number): void {
    const { planes, latches } = this.state;
    const data = this.graphics.write(byte & 0xff, latches);
    const offset = address & 0xffff;
    if (address >> 16 === this.planarSegment && offset + count <= 0x10000) {
      fillRun(planes, offset, count, 1, this.mapMaskLanes, data);
      return;
    }
    const done = fillWords(this.state, address, count, data);
    for (let i = done; i < count; i++) this.write(address + i, byte);
  }

  move(to: number, from: number, count: number): void {
    // A sprite's rows are too short to repay the checks of the short cut.
    const done = count > SHORT_MOVE ? moveWords(this.state, this.graphics, to, from, count) : 0;
    for (let i = done; i < count; i++) this.write(to + i, this.read(from + i));
  }

  /** Frames since boot. A whole number is the top of the picture. */
  rasterPosition(tick: number): number {
    return this.state.anchorPosition + (tick - this.state.anchorTick) / this.ticksPerFrame();
  }

  beam(): Beam {
    return beamAt(this.timing, this.rasterPosition(this.clock.now));
  }

  /** The inverse of `rasterPosition`, if the timing stays as it is. */
  tickAtRasterPosition(position: number): number {
    return this.state.anchorTick + (position - this.state.anchorPosition) * this.ticksPerFrame();
  }

  /** A copy of the VGA's 64 KB of one plane. */
  plane(n: number): Uint8Array {
    if (![0, 1, 2, 3].includes(n)) throw new RangeError(`There is no plane ${n}: the planes are 0 to 3`);
    const { planes } = this.state;
    const bytes = new Uint8Array(PLANE_SIZE);
    for (let i = 0; i < bytes.length; i++) bytes[i] = planeByte(planes[i], n);
    return bytes;
  }

  /** The frame's number decides only the phase of blinking. */
  screen(frame: number = this.frame()): Screen {
    return screen(this.shown(), frame);
  }

  size(): { width: number; height: number } {
    const { width, height } = layout(this.state);
    return { width, height };
  }

  /** Draws the picture into a buffer of at least `size()` pixels. */
  render(rgba: Uint32Array): void {
    render(this.shown(), this.frame(), rgba);
  }

  /** The last frame that the beam finished: the registers as they were at each line, and memory as it is now. */
  lastFrame(): Picture {
    const frame = this.frameFromRetrace();
    const state = { ...this.state, statusReads: 0 };
    return wholeFrame(state, this.timing, frame - 1, ...changesAround(state, frame));
  }

  /**
   * What to show in place of `screen()` if the last frame had an effect such as copper bars. Only the registers
   * of the effect are taken from that frame: an old Start Address would show a page that is being redrawn.
   */
  effect(): Picture | undefined {
    const frame = this.frameFromRetrace();
    const logs = changesAround(this.state, frame);
    const slots = effectSlots(logs[0], this.timing);
    if (slots.size === 0) return undefined;
    const [changes, since] = logs.map((log) => log.filter((change) => slots.has(slotOf(change))));
    return wholeFrame(this.shown(), this.timing, frame - 1, changes, since);
  }

  /** The characters on the screen, or undefined in a graphics mode. */
  textCells(): TextCells | undefined {
    return textCells(this.shown());
  }

  private shown(): VgaState {
    return stateAt(this.state, this.rasterPosition(this.clock.now));
  }

  private frame(): number {
    return Math.floor(this.rasterPosition(this.clock.now));
  }

  private frameFromRetrace(): number {
    return Math.floor(fromRetrace(this.timing, this.rasterPosition(this.clock.now)));
  }

  private readonly log = (slot: number, was: number): void => {
    const { now } = this.clock;
    if (now >= this.state.settlingUntil)
      logChange(this.state, this.timing, this.rasterPosition(now), slot, was);
  };

  /** Runs `write`, and logs what it did to one of a set of registers. */
  private logged(slots: number, registers: Uint8Array, index: number, write: () => void): void {
    const was = registers[index];
    write();
    if (registers[index] !== was) this.log(slots + index, was);
  }

  /** A monitor loses its hold on a new raster, and the old mode's memory is gone: there is no frame of both. */
  private startMode(): void {
    forgetChanges(this.state);
    this.state.settlingUntil = this.clock.now + MODE_SET_TICKS;
  }

  private ticksPerFrame(): number {
    return this.timing.frameSeconds * this.ticksPerSecond;
  }

  /** The CRTC and the status port answer at 3Dxh or at 3Bxh. Whichever is in use decodes as 3Dxh. */
  private decode(port: number): number {
    if (this.state.miscOutput & MiscOutput.COLOUR_PORTS || port >> 4 === 0x3c) return port;
    return port ^ (0x3b0 ^ 0x3d0);
  }

  private readDecoded(address: number): number {
    const offset = planeOffset(this.state, address);
    if (offset !== UNMAPPED) this.state.latches = this.state.planes[offset] | 0;
    return this.inspect(address);
  }

  private writeDecoded(address: number, byte: number): void {
    if (address >> 16 === this.chainedSegment) {
      this.store(address & 0xfffc, this.mapMaskLanes & (0xff << ((address & 3) * 8)), byte);
      return;
    }
    const offset = planeOffset(this.state, address);
    if (offset !== UNMAPPED) this.store(offset, LANES[writtenPlanes(this.state, address)], byte);
  }

  private store(offset: number, lanes: number, byte: number): void {
    const { planes, latches } = this.state;
    planes[offset] = (this.graphics.write(byte & 0xff, latches) & lanes) | (planes[offset] & ~lanes);
  }

  private writeOtherPort(port: number, byte: number): void {
    const { state } = this;
    switch (this.decode(port)) {
      case VgaPort.CRTC_INDEX:
        state.crtcIndex = byte;
        break;
      case VgaPort.CRTC_DATA:
        this.writeCrtc(state.crtcIndex, byte);
        break;
      case VgaPort.EXTENSION_INDEX:
        state.extensionIndex = byte;
        break;
      case VgaPort.EXTENSION_DATA:
        if (this.isSuperVga) this.writeExtension(state.extensionIndex, byte);
        break;
      case VgaPort.DAC_DATA:
        writeDac(state, byte, this.log);
        break;
      case VgaPort.DAC_WRITE_INDEX:
        setDacWriteIndex(state, byte);
        break;
      case VgaPort.DAC_READ_INDEX:
        setDacReadIndex(state, byte);
        break;
      case VgaPort.DAC_MASK:
        if (byte !== state.dacMask) this.log(Slot.DAC_MASK, state.dacMask);
        state.dacMask = byte;
        break;
      case VgaPort.ATTRIBUTE:
        this.writeAttribute(byte);
        break;
      case VgaPort.MISC_OUTPUT:
        state.miscOutput = byte;
        // So whatever knows only the VGA, the BIOS included, can take the adapter back.
        state.extension.fill(0);
        this.startMode();
        this.remap();
        this.retime();
        break;
      case VgaPort.SUBSYSTEM_ENABLE:
        state.subsystemEnable = byte & 1;
        this.remap();
        break;
      case VgaPort.STATUS:
        state.featureControl = byte;
        break;
    }
  }

  private writeCrtc(index: number, byte: number): void {
    const { state } = this;
    const isStart = (index & ~1) === Crtc.START_ADDRESS;
    if (isStart) holdStart(state, this.timing, this.rasterPosition(this.clock.now));
    // The cursor and the start address change often, and have no bearing on the raster.
    const shapesRaster = index < Crtc.CURSOR_START || index >= Crtc.VERTICAL_RETRACE_START;
    if (shapesRaster || isStart) this.logged(Slot.CRTC, state.crtc, index, () => writeCrtc(state, byte));
    else writeCrtc(state, byte);
    if (shapesRaster) this.retime();
  }

  private writeAttribute(byte: number): void {
    const { state } = this;
    const was = state.attributeIndex;
    releaseStart(state);
    this.logged(Slot.ATTRIBUTE, state.attribute, was & AttributeIndex.REGISTER, () =>
      writeAttribute(state, byte),
    );
    if ((state.attributeIndex ^ was) & AttributeIndex.PALETTE_SOURCE) this.log(Slot.ATTRIBUTE_INDEX, was);
  }

  private writeExtension(index: number, byte: number): void {
    const { state } = this;
    if (index === Ext.BANK) writeExtension(state, byte);
    else this.logged(Slot.EXTENSION, state.extension, index, () => writeExtension(state, byte));
    if (index !== Ext.MODE) return;
    this.remap();
    this.retime();
  }

  private writeGraphics(index: number, byte: number): void {
    if (index === BIT_MASK) {
      this.state.graphics[BIT_MASK] = byte;
      this.graphics.bitMask = byte;
    } else this.writeOtherGraphics(index, byte);
  }

  private writeOtherGraphics(index: number, byte: number): void {
    const { graphics } = this.state;
    if (index >= graphics.length) return;
    const changed = graphics[index] ^ byte;
    if (changed & SHIFT_MODE && index === Gc.MODE) this.log(Slot.GRAPHICS + index, graphics[index]);
    graphics[index] = byte & GRAPHICS_BITS[index];
    this.graphics.decode(index, graphics[index]);
    if (index === Gc.MISC || (index === Gc.MODE && changed & GraphicsMode.ODD_EVEN)) this.remap();
  }

  private writeSequencer(index: number, byte: number): void {
    if (index === MAP_MASK) {
      this.state.sequencer[MAP_MASK] = byte & 0x0f;
      this.mapMaskLanes = LANES[byte & 0x0f];
    } else this.writeOtherSequencer(index, byte);
  }

  private writeOtherSequencer(index: number, byte: number): void {
    if (index >= SEQUENCER_BITS.length) return;
    const { sequencer } = this.state;
    const shapesPicture = index === Seq.CLOCKING_MODE || index === Seq.CHARACTER_MAP;
    if (shapesPicture && byte !== sequencer[index]) this.log(Slot.SEQUENCER + index, sequencer[index]);
    sequencer[index] = byte & SEQUENCER_BITS[index];
    if (index === Seq.MEMORY_MODE) this.remap();
    else if (index === Seq.CLOCKING_MODE) this.retime();
  }

  private remap(): void {
    const { state } = this;
    const step = planeOffset(state, 0xa0000) === 0 ? addressesPerOffset(state) : 0;
    this.planarSegment = step === 1 ? 0xa : NO_SEGMENT;
    this.chainedSegment = step === 4 && !packedDepth(state) ? 0xa : NO_SEGMENT;
  }

  /** The beam does not jump when the timing changes: it goes on from where it is, at the new rate. */
  private retime(): void {
    const next = timing(this.state);
    if (next.frameSeconds !== this.timing.frameSeconds) {
      this.state.anchorPosition = this.rasterPosition(this.clock.now);
      this.state.anchorTick = this.clock.now;
    }
    if (next.totalLines !== this.timing.totalLines || next.retraceStart !== this.timing.retraceStart)
      this.startMode();
    this.timing = next;
  }
}
