/**
 * The graphics controller's data path (ports 3CEh and 3CFh): four write modes and two read modes.
 * Each stage works on a word that holds all four planes' bytes.
 */

import { Alu, DataRotate, Gc, GraphicsMode } from "./registers.ts";
import { LANES } from "./state.ts";

// Every pixel comes this way. V8 folds a module's own constants into the code, but looks up imports each time.
const { REPLACE, AND, OR } = Alu;
const {
  BIT_MASK,
  COLOUR_COMPARE,
  COLOUR_DONT_CARE,
  DATA_ROTATE,
  ENABLE_SET_RESET,
  MODE,
  READ_MAP,
  SET_RESET,
} = Gc;
const COLOUR_LANES = LANES;

/** A cache of the graphics registers, decoded when they are written. It has no state of its own to save. */
export class GraphicsController {
  writeMode = 0;
  rotateCount = 0;
  operation = 0;
  bitMask = 0;
  readMap = 0;
  comparesColours = false;
  // These four have a register's bit for each plane spread over that plane's byte.
  setReset = 0;
  enableSetReset = 0;
  colourCompare = 0;
  colourCare = 0;

  constructor(registers: Uint8Array) {
    this.decodeAll(registers);
  }

  decodeAll(registers: Uint8Array): void {
    for (const [index, value] of registers.entries()) this.decode(index, value);
  }

  decode(index: number, value: number): void {
    switch (index) {
      case SET_RESET:
        this.setReset = COLOUR_LANES[value];
        break;
      case MODE:
        this.writeMode = value & GraphicsMode.WRITE_MODE;
        this.comparesColours = (value & GraphicsMode.READ_MODE_1) !== 0;
        break;
      case READ_MAP:
        this.readMap = value;
        break;
      case DATA_ROTATE:
        this.rotateCount = value & DataRotate.COUNT;
        this.operation = value & DataRotate.FUNCTION;
        break;
      case ENABLE_SET_RESET:
        this.enableSetReset = COLOUR_LANES[value];
        break;
      case COLOUR_COMPARE:
        this.colourCompare = COLOUR_LANES[value];
        break;
      case COLOUR_DONT_CARE:
        this.colourCare = COLOUR_LANES[value];
        break;
      case BIT_MASK:
        this.bitMask = value;
        break;
    }
  }

  rotate(byte: number): number {
    return ((byte | (byte << 8)) >> this.rotateCount) & 0xff;
  }

  /** What each plane is offered in write modes 0, 2 and 3: the CPU's byte, or a colour's bit eight times. */
  source(byte: number): number {
    if (this.writeMode === 2) return COLOUR_LANES[byte & 0x0f];
    if (this.writeMode === 3) return this.setReset;
    const inEveryPlane = Math.imul(this.rotate(byte), 0x01010101);
    return (this.setReset & this.enableSetReset) | (inEveryPlane & ~this.enableSetReset);
  }

  alu(data: number, latches: number): number {
    const { operation } = this;
    if (operation === REPLACE) return data;
    return operation === AND ? data & latches : operation === OR ? data | latches : data ^ latches;
  }

  /** In write mode 3 the CPU's byte is a second mask. */
  mask(byte: number): number {
    return this.writeMode === 3 ? this.bitMask & this.rotate(byte) : this.bitMask;
  }

  /** The word that a write sends towards the planes. The Map Mask then says which of them take it. */
  write(byte: number, latches: number): number {
    const { writeMode } = this;
    if (writeMode === 1) return latches;
    // The stages that would change nothing are skipped, so that V8 can inline the rest into a drawing loop.
    let data = this.setReset;
    let mask = this.bitMask;
    if (writeMode === 3) mask &= this.rotate(byte);
    else data = this.source(byte);
    if (this.operation !== REPLACE) data = this.alu(data, latches);
    // A masked-off bit comes from the latch, not from memory: that is why programs read first.
    return latches ^ ((data ^ latches) & Math.imul(mask, 0x01010101));
  }

  /** The byte that the CPU gets when it reads `word`. */
  read(word: number, plane: number): number {
    return this.comparesColours ? this.compare(word) : (word >> (plane * 8)) & 0xff;
  }

  /** Read mode 1: a 1 for each pixel that has the colour in all the planes that count. */
  private compare(word: number): number {
    const differs = (word ^ this.colourCompare) & this.colourCare;
    return ~(differs | (differs >> 8) | (differs >> 16) | (differs >> 24)) & 0xff;
  }

  /** True when bytes pass both ways unchanged, as the BIOS leaves it. */
  isTransparent(): boolean {
    const changes = this.writeMode | this.rotateCount | this.operation | this.enableSetReset;
    return changes === 0 && this.bitMask === 0xff && !this.comparesColours;
  }
}
