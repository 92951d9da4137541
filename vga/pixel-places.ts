/**
 * For the tools: video memory as a row of places, each of which holds one pixel or one cell of text.
 * It says which places a write draws in and which the screen shows, so that its users need know no planes.
 */

import { GraphicsController } from "./graphics-controller.ts";
import { planeOffset, UNMAPPED, writtenPlanes } from "./host-address.ts";
import { layout, lineAt, offsetAt } from "./layout.ts";
import { packedDepth } from "./packed.ts";
import { Alu, Attr, AttributeMode, Gc } from "./registers.ts";
import { wiring } from "./shift-registers.ts";
import { LANES, type VgaState } from "./state.ts";

/** The most pixels that a word of the planes holds. */
const PER_WORD = 8;
const ALL_PLANES = 0x0f;
/** A cell is the code in plane 0 and the attribute in plane 1. */
const CELL = Int32Array.of(0xffff);
const BYTES = Int32Array.of(0xff, 0xff00, 0xff0000, 0xff000000);
const HALVES = Int32Array.of(0xffff, 0xffff0000);
const WRITE_REGISTERS = [Gc.SET_RESET, Gc.ENABLE_SET_RESET, Gc.DATA_ROTATE, Gc.MODE, Gc.BIT_MASK];

export interface PlaceListener {
  /** The place is given a value, which may be the one that it has. */
  paint(place: number): void;
  /** The same for `count` places in a row. */
  paintRun(first: number, count: number): void;
  /** These bits of it are inverted, so that doing the same again puts it back. */
  flip(place: number, bits: number): void;
}

export class PixelPlaces {
  private readonly state: VgaState;
  private readonly graphics: GraphicsController;
  /** A mask for each pixel in a word of the planes, from left to right. */
  private pixels = CELL;
  private wired: { wire: unknown; mode: number } | undefined;

  constructor(state: VgaState) {
    this.state = state;
    this.graphics = new GraphicsController(state.graphics);
  }

  /** It grows when a Super VGA mode is first set. */
  get count(): number {
    return this.state.planes.length * PER_WORD;
  }

  /** Tells what writing `byte` to `count` addresses is about to do. */
  write(address: number, count: number, byte: number, listener: PlaceListener): void {
    const { state, graphics } = this;
    const pixels = this.pixelBits();
    for (const index of WRITE_REGISTERS) graphics.decode(index, state.graphics[index]);
    const data = graphics.write(byte, state.latches);
    const copiesLatches = graphics.writeMode === 1;
    const operation = copiesLatches ? Alu.REPLACE : graphics.operation;
    // AND, OR and XOR draw only where they change something: the rest of a sprite's box is not the sprite.
    const mask = copiesLatches ? 0xff : operation === Alu.REPLACE ? graphics.mask(byte) : 0;
    const replaced = Math.imul(mask, 0x01010101);
    if (mask === 0xff && this.isWholeWords(address, count)) {
      listener.paintRun(planeOffset(state, address) * PER_WORD, count * PER_WORD);
      return;
    }
    for (let at = address; at < address + count; at++) {
      const offset = planeOffset(state, at);
      if (offset === UNMAPPED) continue;
      const drawn = (replaced | (data ^ state.planes[offset])) & LANES[writtenPlanes(state, at)];
      for (let pixel = 0; pixel < pixels.length; pixel++) {
        const bits = drawn & pixels[pixel];
        if (bits === 0) continue;
        if (operation === Alu.XOR) listener.flip(offset * PER_WORD + pixel, bits);
        else listener.paint(offset * PER_WORD + pixel);
      }
    }
  }

  /** The first place that an address reaches, or `UNMAPPED`. */
  firstAt(address: number): number {
    const offset = planeOffset(this.state, address);
    if (offset === UNMAPPED) return UNMAPPED;
    const lanes = LANES[writtenPlanes(this.state, address)];
    const pixels = this.pixelBits();
    let pixel = 0;
    while (pixel < pixels.length - 1 && (pixels[pixel] & lanes) === 0) pixel++;
    return offset * PER_WORD + pixel;
  }

  /** The place of each pixel of the picture, row by row. */
  onScreen(): Int32Array {
    const shape = layout(this.state);
    const { width, height, text, depth } = shape;
    const perWord = text ? shape.pixelsPerColumn : this.pixelBits().length;
    const words = this.state.planes.length;
    const places = new Int32Array(width * height);
    for (let y = 0; y < height; y++) {
      const line = lineAt(this.state, shape, y);
      for (let x = 0; x < width; x++) {
        const across = x + line.panning;
        const column = Math.floor(across / perWord);
        const offset = depth ? (line.address + column) % words : offsetAt(shape, line, column);
        places[y * width + x] = offset * PER_WORD + (text ? 0 : across % perWord);
      }
    }
    return places;
  }

  /** Whether a block takes up all of a run of words, as those of `bar` and `cleardevice` do. */
  private isWholeWords(address: number, count: number): boolean {
    const { state } = this;
    if (count === 1 || writtenPlanes(state, address) !== ALL_PLANES) return false;
    const first = planeOffset(state, address);
    return first !== UNMAPPED && planeOffset(state, address + count - 1) === first + count - 1;
  }

  private pixelBits(): Int32Array {
    const packed = packedDepth(this.state);
    if (packed) return packed === 8 ? BYTES : HALVES;
    const mode = this.state.attribute[Attr.MODE_CONTROL];
    if (!(mode & AttributeMode.GRAPHICS)) return CELL;
    const wire = wiring(this.state);
    if (wire === this.wired?.wire && mode === this.wired.mode) return this.pixels;
    const depth = mode & AttributeMode.EIGHT_BIT ? 8 : 4;
    this.pixels = new Int32Array(32 / depth);
    for (let bit = 0; bit < 32; bit++) this.pixels[Math.floor(wire(bit >> 3, bit & 7) / depth)] |= 1 << bit;
    this.wired = { wire, mode };
    return this.pixels;
  }
}
