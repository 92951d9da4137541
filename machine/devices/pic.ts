/**
 * An 8259A interrupt controller, after Intel's data sheet: initialisation, masks, nested priority,
 * every kind of EOI, rotation, special mask mode and polling. A request starts at an edge, and ends if
 * the line drops before it is served.
 */

const Icw1 = { MARK: 0x10, SINGLE: 0x02, NEEDS_ICW4: 0x01 } as const;
const ICW4_AUTO_EOI = 0x02;
const Ocw2 = { ROTATE: 0x80, SPECIFIC: 0x40, EOI: 0x20, LEVEL: 0x07 } as const;
const Ocw3 = {
  MARK: 0x08,
  SET_SPECIAL_MASK: 0x40,
  SPECIAL_MASK: 0x20,
  POLL: 0x04,
  SET_READ: 0x02,
  READ_ISR: 0x01,
} as const;
const POLL_FOUND = 0x80;

/** The address line that tells the chip's two ports apart. */
const A0 = 1;

/** A device's wire to the 8259. */
export interface IrqLine {
  raise(): void;
  lower(): void;
}

export interface PicState {
  /** The request, in-service and mask registers. */
  irr: number;
  isr: number;
  imr: number;
  vectorBase: number;
  /** The line with the highest priority. */
  first: number;
  /** The numbers of the initialisation words still to come. */
  expected: number[];
  readIsr: boolean;
  poll: boolean;
  autoEoi: boolean;
  rotateOnAutoEoi: boolean;
  specialMask: boolean;
}

function initialState(): PicState {
  return {
    irr: 0,
    isr: 0,
    imr: 0,
    vectorBase: 0,
    first: 0,
    expected: [],
    readIsr: false,
    poll: false,
    autoEoi: false,
    rotateOnAutoEoi: false,
    specialMask: false,
  };
}

export class Pic {
  state: PicState = initialState();
  private readonly pollLines: () => void;

  /** `pollLines` is called before each access, so that a request which is due shows in it. */
  constructor(pollLines: () => void = () => {}) {
    this.pollLines = pollLines;
  }

  raise(line: number): void {
    this.state.irr |= 1 << line;
  }

  lower(line: number): void {
    this.state.irr &= ~(1 << line);
  }

  /** The line that would be served now, or -1. */
  pending(): number {
    const { irr, imr, isr, specialMask } = this.state;
    const requests = irr & ~imr;
    if (requests === 0) return -1;
    const inService = specialMask ? isr & ~imr : isr;
    const line = this.highest(requests | inService);
    return inService & (1 << line) ? -1 : line;
  }

  /** The processor takes the pending interrupt. */
  acknowledge(): void {
    const { state } = this;
    const line = this.pending();
    if (line < 0) return;
    state.irr &= ~(1 << line);
    if (!state.autoEoi) state.isr |= 1 << line;
    else if (state.rotateOnAutoEoi) state.first = (line + 1) & 7;
  }

  read(port: number): number {
    this.pollLines();
    const { state } = this;
    if (state.poll) {
      state.poll = false;
      const line = this.pending();
      this.acknowledge();
      return line < 0 ? 0 : POLL_FOUND | line;
    }
    if (port & A0) return state.imr;
    return state.readIsr ? state.isr : state.irr;
  }

  write(port: number, value: number): void {
    this.pollLines();
    if (port & A0) this.writeData(value);
    else if (value & Icw1.MARK) this.initialise(value);
    else if (value & Ocw3.MARK) this.writeOcw3(value);
    else this.writeOcw2(value);
  }

  private highest(lines: number): number {
    for (let rank = 0; rank < 8; rank++) {
      const line = (this.state.first + rank) & 7;
      if (lines & (1 << line)) return line;
    }
    return -1;
  }

  private initialise(icw1: number): void {
    this.state = initialState();
    this.state.expected.push(2);
    if (!(icw1 & Icw1.SINGLE)) this.state.expected.push(3);
    if (icw1 & Icw1.NEEDS_ICW4) this.state.expected.push(4);
  }

  private writeData(value: number): void {
    const { state } = this;
    const word = state.expected.shift();
    if (word === undefined) state.imr = value;
    else if (word === 2) state.vectorBase = value & 0xf8;
    else if (word === 4) state.autoEoi = (value & ICW4_AUTO_EOI) !== 0;
  }

  private writeOcw2(value: number): void {
    const { state } = this;
    if (!(value & (Ocw2.EOI | Ocw2.SPECIFIC))) {
      state.rotateOnAutoEoi = (value & Ocw2.ROTATE) !== 0;
      return;
    }
    const inService = state.specialMask ? state.isr & ~state.imr : state.isr;
    const line = value & Ocw2.SPECIFIC ? value & Ocw2.LEVEL : this.highest(inService);
    if (line < 0) return;
    if (value & Ocw2.EOI) state.isr &= ~(1 << line);
    if (value & Ocw2.ROTATE) state.first = (line + 1) & 7;
  }

  private writeOcw3(value: number): void {
    const { state } = this;
    if (value & Ocw3.SET_SPECIAL_MASK) state.specialMask = (value & Ocw3.SPECIAL_MASK) !== 0;
    if (value & Ocw3.SET_READ) state.readIsr = (value & Ocw3.READ_ISR) !== 0;
    state.poll = (value & Ocw3.POLL) !== 0;
  }
}
