/**
 * The adapter as the bus sees it: ports 3B0h to 3DFh, and the memory of video-memory.ts.
 * It follows IBM's VGA. docs/vga.md lists what is left out.
 */

import { writeAttribute } from "./attribute-controller.ts";
import { changesAround, forgetChanges, fromRetrace, logChange, Slot, slotOf } from "./change-log.ts";
import { type Beam, beamAt, rasterStatus, type Timing, timing, writeCrtc } from "./crtc.ts";
import { setDacReadIndex, setDacWriteIndex, writeDac } from "./dac.ts";
import { layout } from "./layout.ts";
import { writeExtension } from "./packed.ts";
import { readRegister } from "./read-register.ts";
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
import { LANES, type VgaState } from "./state.ts";
import { type TextCells, textCells } from "./text.ts";
import { VideoMemory } from "./video-memory.ts";
import { effectSlots, wholeFrame } from "./whole-frame.ts";

/** The BIOS loads a mode's registers within this time. */
const MODE_SET_TICKS = 32;
const SHIFT_MODE = GraphicsMode.INTERLEAVE | GraphicsMode.SHIFT_256;
// Copied for speed, as in graphics-controller.ts.
const {
  ATTRIBUTE,
  CRTC_DATA,
  CRTC_INDEX,
  DAC_DATA,
  GRAPHICS_INDEX,
  GRAPHICS_DATA,
  SEQUENCER_INDEX,
  SEQUENCER_DATA,
  STATUS,
} = VgaPort;
const { BIT_MASK, MISC, MODE } = Gc;
const { MAP_MASK } = Seq;

export class Vga extends VideoMemory {
  /** Whether it has the ports of packed.ts. */
  isSuperVga = false;
  private readonly clock: { now: number };
  private readonly ticksPerSecond: number;
  private timing: Timing = timing(this.state);

  constructor(clock: { now: number }, ticksPerSecond: number) {
    super();
    this.clock = clock;
    this.ticksPerSecond = ticksPerSecond;
  }

  override restore(state: VgaState): void {
    super.restore(state);
    this.timing = timing(this.state);
  }

  readPort(port: number): number {
    const { state } = this;
    const decoded = this.decode(port);
    if (decoded !== STATUS) return readRegister(state, decoded, this.isSuperVga);
    const position = this.rasterPosition(this.clock.now);
    state.attributeFlipFlop = 0;
    countStatusRead(state, position);
    return rasterStatus(this.timing, position);
  }

  /** Drawing writes to the first four for every pixel, and a palette is 768 bytes, so they skip the decoding. */
  writePort(port: number, byte: number): void {
    const { state } = this;
    if (port === GRAPHICS_INDEX) state.graphicsIndex = byte & 0x0f;
    else if (port === GRAPHICS_DATA) this.writeGraphics(state.graphicsIndex, byte & 0xff);
    else if (port === SEQUENCER_INDEX) state.sequencerIndex = byte & 0x07;
    else if (port === SEQUENCER_DATA) this.writeSequencer(state.sequencerIndex, byte & 0xff);
    else if (port === DAC_DATA) this.writeDacData(byte);
    else this.writeOtherPort(port, byte & 0xff);
  }

  writeDacData(byte: number): void {
    writeDac(this.state, byte, this.log);
  }

  /** An index and its data in one go, as a word to port 3CEh. Drawing mostly writes what a register already holds. */
  writeGraphicsWord(word: number): void {
    const { state } = this;
    const index = word & 0x0f;
    const byte = (word >> 8) & 0xff;
    state.graphicsIndex = index;
    if (state.graphics[index] !== byte) this.writeGraphics(index, byte);
  }

  /** The same for port 3C4h. */
  writeSequencerWord(word: number): void {
    const { state } = this;
    const index = word & 0x07;
    const byte = (word >> 8) & 0xff;
    state.sequencerIndex = index;
    if (state.sequencer[index] !== byte) this.writeSequencer(index, byte);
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

  /** The state that a picture is made from. It may be `state` itself. */
  shown(): VgaState {
    return stateAt(this.state, this.rasterPosition(this.clock.now));
  }

  frame(): number {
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

  /** A new mode is being set. Earlier changes are forgotten, so that no frame is drawn half in each mode. */
  private startMode(): void {
    forgetChanges(this.state);
    this.state.settlingUntil = this.clock.now + MODE_SET_TICKS;
  }

  private ticksPerFrame(): number {
    return this.timing.frameSeconds * this.ticksPerSecond;
  }

  /** The CRTC and the status port answer at 3Dxh or at 3Bxh. Whichever is in use decodes as 3Dxh. */
  private decode(port: number): number {
    if (port >> 4 === 0x3c || this.state.miscOutput & MiscOutput.COLOUR_PORTS) return port;
    return port ^ (0x3b0 ^ 0x3d0);
  }

  private writeOtherPort(port: number, byte: number): void {
    const { state } = this;
    switch (this.decode(port)) {
      case ATTRIBUTE:
        this.writeAttribute(byte);
        break;
      case CRTC_INDEX:
        state.crtcIndex = byte;
        break;
      case CRTC_DATA:
        this.writeCrtc(state.crtcIndex, byte);
        break;
      case VgaPort.EXTENSION_INDEX:
        state.extensionIndex = byte;
        break;
      case VgaPort.EXTENSION_DATA:
        if (this.isSuperVga) this.writeExtension(state.extensionIndex, byte);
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
      case VgaPort.MISC_OUTPUT:
        state.miscOutput = byte;
        // Turn the Super VGA off, so that code which knows only the plain VGA can still set a mode.
        state.extension.fill(0);
        this.startMode();
        this.remap();
        this.retime();
        break;
      case VgaPort.SUBSYSTEM_ENABLE:
        state.subsystemEnable = byte & 1;
        this.remap();
        break;
      case STATUS:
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
    const was = state.crtc[index];
    writeCrtc(state, byte);
    if (state.crtc[index] === was) return;
    if (shapesRaster || isStart) this.log(Slot.CRTC + index, was);
    if (shapesRaster) this.retime();
  }

  private writeAttribute(byte: number): void {
    const { state } = this;
    const was = state.attributeIndex;
    const index = was & AttributeIndex.REGISTER;
    const held = state.attribute[index];
    releaseStart(state);
    writeAttribute(state, byte);
    if (state.attribute[index] !== held) this.log(Slot.ATTRIBUTE + index, held);
    if ((state.attributeIndex ^ was) & AttributeIndex.PALETTE_SOURCE) this.log(Slot.ATTRIBUTE_INDEX, was);
  }

  private writeExtension(index: number, byte: number): void {
    const { state } = this;
    const was = state.extension[index];
    writeExtension(state, byte);
    if (index !== Ext.BANK && state.extension[index] !== was) this.log(Slot.EXTENSION + index, was);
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
    if (index === MODE && changed & SHIFT_MODE) this.log(Slot.GRAPHICS + index, graphics[index]);
    graphics[index] = byte & GRAPHICS_BITS[index];
    this.graphics.decode(index, graphics[index]);
    if (index === MISC || (index === MODE && changed & GraphicsMode.ODD_EVEN)) this.remap();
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
