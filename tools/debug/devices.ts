/** The timer, the interrupt controller and the VGA's registers, decoded. Looking changes nothing. */

import { type Hardware, TICKS_PER_SECOND } from "../../machine/index.ts";
import type { VgaRegister } from "../../vga/index.ts";

const TIMER_USES = ["IRQ 0", "Refresh", "Speaker"];
const TIMER_MODES = [
  "terminal count",
  "one-shot",
  "rate generator",
  "square wave",
  "software strobe",
  "hardware strobe",
];
const IRQ_USES = ["Timer", "Keyboard", "Cascade", "", "", "Mouse", "", ""];

export interface TimerChannel {
  use: string;
  mode: string;
  period: number;
  count: number;
  /** Empty until a count is loaded. */
  rate: string;
  gate: boolean;
  out: boolean;
}

export function timerChannels({ devices: { pit } }: Hardware): TimerChannel[] {
  return TIMER_USES.map((use, channel) => {
    const { mode, ...view } = pit.view(channel);
    const rate = view.period > 0 ? `${(TICKS_PER_SECOND / view.period).toFixed(1)} Hz` : "";
    return { ...view, use, mode: `${mode} ${TIMER_MODES[mode]}`, rate };
  });
}

const TIMER_REQUEST = 0x01;

export interface IrqLine {
  use: string;
  vector: number;
  requested: boolean;
  inService: boolean;
  masked: boolean;
}

export function irqLines({ devices: { pic }, timerRequestLapsed }: Hardware): IrqLine[] {
  const { isr, imr, vectorBase } = pic.state;
  const irr = pic.state.irr & ~(timerRequestLapsed ? TIMER_REQUEST : 0);
  return IRQ_USES.map((use, line) => {
    const [requested, inService, masked] = [irr, isr, imr].map((register) => (register & (1 << line)) !== 0);
    return { use, vector: vectorBase + line, requested, inService, masked };
  });
}

/** Fields whose values have names. */
const MEANINGS: Record<string, string[]> = {
  "Function Select": ["replace", "AND", "OR", "XOR"],
  "Memory Map": ["A0000h, 128K", "A0000h, 64K", "B0000h, 32K", "B8000h, 32K"],
  "Clock Select": ["25 MHz", "28 MHz", "external", "reserved"],
  "Pixel Format": ["VGA", "8 bits", "15 bits", "16 bits"],
  "Extended Clock": ["VGA", "40 MHz", "65 MHz", "VGA"],
  "I/O Address Select": ["3Bxh", "3Dxh"],
  "8/9 Dot Clocks": ["9 dots", "8 dots"],
};

export interface DecodedField {
  name: string;
  value: number;
  /** The value for showing: its name if it has one. */
  text: string;
  isFlag: boolean;
}

export function decodeFields({ fields }: VgaRegister, byte: number): DecodedField[] {
  return fields.map(({ name, shift, width }) => {
    const value = (byte >> shift) & ((1 << width) - 1);
    const meaning = MEANINGS[name]?.[value];
    return { name, value, text: meaning ?? String(value), isFlag: width === 1 && !meaning };
  });
}
