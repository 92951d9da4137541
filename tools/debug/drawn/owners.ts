/** Which stroke last wrote each pixel of video memory, and each byte of RAM. */

import { type Hardware, Memory } from "../../../machine/index.ts";
import { PixelPlaces, type PlaceListener, UNMAPPED } from "../../../vga/index.ts";
import type { Strokes } from "./strokes.ts";

export class Owners implements PlaceListener {
  private readonly hardware: Hardware;
  private readonly strokes: Strokes;
  private readonly places: PixelPlaces;
  private painters: Int32Array = new Int32Array(0);
  /**
   * For each place, the bits that XOR has inverted since it was painted; `flippers` has the stroke that last
   * did so. A sprite that is XORed on and off again leaves 0.
   */
  private flips = this.painters;
  private flippers = this.painters;
  private readonly ram = new Int32Array(Memory.VIDEO);
  private stroke = 0;
  /** During a copy within video memory, how far each pixel's source is from it. */
  private carried: number | undefined = undefined;

  constructor(hardware: Hardware, strokes: Strokes) {
    this.hardware = hardware;
    this.strokes = strokes;
    this.places = new PixelPlaces(hardware.vga.state);
  }

  /** Call it before the write happens. */
  fill(stroke: number, address: number, count: number, byte: number): void {
    if (address + count > Memory.VIDEO) {
      this.makeRoom();
      this.stroke = stroke;
      this.places.write(address, count, byte, this);
    } else if (count === 1) this.ram[address] = stroke;
    else this.ram.fill(stroke, address, address + count);
  }

  /**
   * A block copy. Scrolled text keeps the stroke that wrote it, and a picture from a buffer remembers who
   * drew it there.
   */
  move(stroke: number, to: number, from: number, count: number): void {
    if (to + count <= Memory.VIDEO) {
      this.fill(stroke, to, count, 0);
      return;
    }
    this.makeRoom();
    const { places, hardware } = this;
    for (let i = 0; i < count; i++) {
      const source = (from + i) & (Memory.END - 1);
      const first = source < Memory.VIDEO ? UNMAPPED : places.firstAt(source);
      this.carried = first === UNMAPPED ? undefined : first - places.firstAt(to + i);
      this.stroke = source < Memory.VIDEO ? this.strokes.copy(stroke, this.ram[source]) : stroke;
      places.write(to + i, 1, hardware.inspect(source), this);
    }
    this.carried = undefined;
  }

  paint(place: number): void {
    this.painters[place] = this.carried === undefined ? this.stroke : this.ownerOf(place + this.carried);
    this.flips[place] = 0;
  }

  paintRun(first: number, count: number): void {
    this.painters.fill(this.stroke, first, first + count);
    this.flips.fill(0, first, first + count);
  }

  flip(place: number, bits: number): void {
    this.flippers[place] = this.stroke;
    this.flips[place] ^= bits;
  }

  /** The stroke of each pixel of the picture, row by row. */
  onScreen(): Int32Array {
    this.makeRoom();
    return this.places.onScreen().map((place) => this.ownerOf(place));
  }

  private makeRoom(): void {
    if (this.painters.length === this.places.count) return;
    for (const name of ["painters", "flips", "flippers"] as const) {
      const larger = new Int32Array(this.places.count);
      larger.set(this[name]);
      this[name] = larger;
    }
  }

  private ownerOf(place: number): number {
    return this.flips[place] === 0 ? this.painters[place] : this.flippers[place];
  }
}
