/** The CPU's way to the planes, at A0000h to BFFFFh. The ports that steer it are in vga.ts. */

import { fillRun, fillWords, loadWords, moveWords } from "./bulk.ts";
import { GraphicsController } from "./graphics-controller.ts";
import { addressesPerOffset, planeOffset, readPlane, UNMAPPED, writtenPlanes } from "./host-address.ts";
import { packedDepth } from "./packed.ts";
import { OPEN_BUS } from "./read-register.ts";
import { Seq } from "./registers.ts";
import { copyState, LANES, PLANE_SIZE, planeByte, powerOnState, type VgaState } from "./state.ts";

/** No address has it. */
const NO_SEGMENT = 0x10000;
const SHORT_MOVE = 8;
const ALL_LANES = LANES[0x0f];
const WINDOW = 0x10000;
/** Beyond every offset. */
const NOWHERE = 1 << 24;

export class VideoMemory {
  /** Read it freely; change it only through the bus or `restore`. */
  readonly state: VgaState = powerOnState();
  // The rest is worked out from the state.
  /** Outside these offsets the planes are known to be zero, so a mode set need not clear them or keep them. */
  usedFrom = NOWHERE;
  usedTo = 0;
  protected readonly graphics = new GraphicsController(this.state.graphics);
  mapMaskLanes = 0;
  /** 0xA while A000:0000 maps straight on to the planes, so that the 16-colour modes skip the decoding. */
  planarSegment = NO_SEGMENT;
  /** The same for chain-4, as in mode 13h. */
  private chainedSegment = NO_SEGMENT;

  restore(state: VgaState): void {
    copyState(this.state, state);
    this.graphics.decodeAll(state.graphics);
    this.mapMaskLanes = LANES[state.sequencer[Seq.MAP_MASK]];
    this.use(0, state.planes.length);
    this.remap();
  }

  /** Whether nothing has been written since all the memory that the mode can show was cleared. */
  get isCleared(): boolean {
    return this.usedFrom >= (packedDepth(this.state) ? this.state.planes.length : PLANE_SIZE);
  }

  read(address: number): number {
    return address >> 16 === this.planarSegment
      ? this.readPlanes(address & 0xffff)
      : this.readDecoded(address);
  }

  readPlanes(offset: number): number {
    const { state, graphics } = this;
    state.latches = state.planes[offset] | 0;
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
    if (address >> 16 === this.planarSegment) this.writePlanes(address & 0xffff, this.mapMaskLanes, byte);
    else this.writeDecoded(address, byte);
  }

  fill(address: number, count: number, byte: number): void {
    const { planes, latches } = this.state;
    const data = this.graphics.write(byte & 0xff, latches);
    if (count === WINDOW && data === 0 && this.clearWindow(address)) return;
    if (this.isPlanar(address, count)) {
      this.use(address & 0xffff, count);
      fillRun(planes, address & 0xffff, count, 1, this.mapMaskLanes, data);
      return;
    }
    this.useAll();
    const done = fillWords(this.state, address, count, data);
    for (let i = done; i < count; i++) this.write(address + i, byte);
  }

  move(to: number, from: number, count: number): void {
    this.useAll();
    // A sprite's rows are too short to repay the checks of the short cut.
    if (
      count <= SHORT_MOVE &&
      this.graphics.writeMode === 1 &&
      this.isPlanar(to, count) &&
      this.isPlanar(from, count)
    ) {
      this.copyThroughLatches(to & 0xffff, from & 0xffff, count);
      return;
    }
    const done = count > SHORT_MOVE ? moveWords(this.state, this.graphics, to, from, count) : 0;
    for (let i = done; i < count; i++) this.write(to + i, this.read(from + i));
  }

  /** A `move` from outside the adapter: the bytes are those of `ram`. */
  load(to: number, ram: Uint8Array, from: number, count: number): void {
    this.useAll();
    const done = count > SHORT_MOVE ? loadWords(this.state, this.graphics, to, ram, from, count) : 0;
    for (let i = done; i < count; i++) this.write(to + i, ram[from + i]);
  }

  /** A copy of the VGA's 64 KB of one plane. */
  plane(n: number): Uint8Array {
    if (![0, 1, 2, 3].includes(n)) throw new RangeError(`There is no plane ${n}: the planes are 0 to 3`);
    const { planes } = this.state;
    const bytes = new Uint8Array(PLANE_SIZE);
    for (let i = 0; i < bytes.length; i++) bytes[i] = planeByte(planes[i], n);
    return bytes;
  }

  /** Call it when a register that decodes addresses has changed. */
  protected remap(): void {
    const { state } = this;
    const step = planeOffset(state, 0xa0000) === 0 ? addressesPerOffset(state) : 0;
    this.planarSegment = step === 1 ? 0xa : NO_SEGMENT;
    this.chainedSegment = step === 4 && !packedDepth(state) ? 0xa : NO_SEGMENT;
  }

  private use(offset: number, count: number): void {
    if (offset < this.usedFrom) this.usedFrom = offset;
    if (offset + count > this.usedTo) this.usedTo = offset + count;
  }

  /** For a write whose offsets are not worth working out. */
  private useAll(): void {
    this.use(0, packedDepth(this.state) ? this.state.planes.length : PLANE_SIZE);
  }

  private isPlanar(address: number, count: number): boolean {
    return address >> 16 === this.planarSegment && (address & 0xffff) + count <= WINDOW;
  }

  private copyThroughLatches(target: number, origin: number, count: number): void {
    const { state, mapMaskLanes: lanes } = this;
    const { planes } = state;
    for (let i = 0; i < count; i++) {
      state.latches = planes[origin + i] | 0;
      planes[target + i] = (state.latches & lanes) | (planes[target + i] & ~lanes);
    }
  }

  /** Zeros the 64 KB at A0000h, if they are whole words and nothing is used below them. */
  private clearWindow(address: number): boolean {
    const { state } = this;
    const isBanked = packedDepth(state) > 0 && addressesPerOffset(state) === 4;
    const isWhole = this.mapMaskLanes === ALL_LANES && (isBanked || this.planarSegment !== NO_SEGMENT);
    const start = isWhole && address === 0xa0000 ? planeOffset(state, address) : UNMAPPED;
    if (start === UNMAPPED || start > this.usedFrom) return false;
    const end = start + (isBanked ? WINDOW / 4 : WINDOW);
    if (end > state.planes.length) return false;
    if (this.usedFrom >= end) return true;
    state.planes.fill(0, this.usedFrom, Math.min(this.usedTo, end));
    if (this.usedTo > end) this.usedFrom = end;
    else [this.usedFrom, this.usedTo] = [NOWHERE, 0];
    return true;
  }

  private readDecoded(address: number): number {
    const offset = planeOffset(this.state, address);
    if (offset !== UNMAPPED) this.state.latches = this.state.planes[offset] | 0;
    return this.inspect(address);
  }

  private writeDecoded(address: number, byte: number): void {
    if (address >> 16 === this.chainedSegment) {
      this.writePlanes(address & 0xfffc, this.mapMaskLanes & (0xff << ((address & 3) * 8)), byte);
      return;
    }
    const offset = planeOffset(this.state, address);
    if (offset !== UNMAPPED) this.writePlanes(offset, LANES[writtenPlanes(this.state, address)], byte);
  }

  writePlanes(offset: number, lanes: number, byte: number): void {
    const { planes, latches } = this.state;
    if (offset < this.usedFrom || offset >= this.usedTo) this.use(offset, 1);
    planes[offset] = (this.graphics.write(byte & 0xff, latches) & lanes) | (planes[offset] & ~lanes);
  }
}
