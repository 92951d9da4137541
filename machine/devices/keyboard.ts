/**
 * The 8042 at ports 60h and 64h with a 101-key keyboard behind it, after IBM's PS/2 Technical Reference.
 * Bytes are set 1, as the 8042 translates them. Other scan code sets and the A20 line are left out.
 */

import type { Switches } from "../revisions.ts";
import { Port, TICKS_PER_SECOND } from "../wiring.ts";
import type { IrqLine } from "./pic.ts";
import { BREAK_KEY, followByte, type HeldKeys, keyBytes, PAUSE_KEY, shiftedKeyBytes } from "./scan-codes.ts";

const Status = { OUTPUT_FULL: 0x01, SYSTEM: 0x04, AFTER_COMMAND: 0x08, NOT_INHIBITED: 0x10 } as const;
const CommandByte = { INTERRUPT: 0x01, DISABLED: 0x10, AT_BOOT: 0x45 } as const;
const ControllerCommand = {
  READ_COMMAND_BYTE: 0x20,
  WRITE_COMMAND_BYTE: 0x60,
  SELF_TEST: 0xaa,
  INTERFACE_TEST: 0xab,
  DISABLE: 0xad,
  ENABLE: 0xae,
  WRITE_OUTPUT_PORT: 0xd1,
  WRITE_OUTPUT_BUFFER: 0xd2,
} as const;
const KeyboardCommand = {
  SET_LEDS: 0xed,
  ECHO: 0xee,
  IDENTIFY: 0xf2,
  SET_TYPEMATIC: 0xf3,
  ENABLE: 0xf4,
  DISABLE: 0xf5,
  SET_DEFAULTS: 0xf6,
  RESET: 0xff,
} as const;
const Reply = { SELF_TEST_PASSED: 0x55, RESET_PASSED: 0xaa, ACKNOWLEDGE: 0xfa, RESEND: 0xfe } as const;

/** Half a second, then 10.9 a second. */
const DEFAULT_TYPEMATIC = 0x2b;
const MAX_REPLIES = 16;
const BUFFER_BYTES = 16;
const OVERRUN = 0xff;
/** A byte's time on the keyboard's wire: 11 bits at 16.7 kHz. */
const BYTE_TICKS = 786;

export interface KeyboardState {
  /** Bytes on their way to port 60h. Replies to commands go first. */
  queue: number[];
  replies: number[];
  output: number;
  outputFull: boolean;
  commandByte: number;
  /** The command of each chip that awaits its argument at port 60h, or 0. The 8042 is served first. */
  controllerAwaits: number;
  keyboardAwaits: number;
  /** Whether the last write was to port 64h. */
  afterCommand: boolean;
  /** The level of IRQ 1. */
  requesting: boolean;
  /** Since when the 8042 has not let the keyboard send, or Infinity. */
  heldOffSince: number;
  held: HeldKeys;
  scanning: boolean;
  leds: number;
  typematic: number;
  /** The key that repeats, or 0, and when it next does. */
  repeating: number;
  nextRepeat: number;
}

export class Keyboard {
  state: KeyboardState = {
    queue: [],
    replies: [],
    output: 0,
    outputFull: false,
    commandByte: CommandByte.AT_BOOT,
    controllerAwaits: 0,
    keyboardAwaits: 0,
    afterCommand: false,
    requesting: false,
    heldOffSince: Infinity,
    held: { keys: [], prefix: 0 },
    scanning: true,
    leds: 0,
    typematic: DEFAULT_TYPEMATIC,
    repeating: 0,
    nextRepeat: Infinity,
  };
  /** How often port 60h was read with nothing new in it. Programs cannot see this, so it is not in `state`. */
  rereads = 0;
  private readonly clock: { now: number };
  private readonly irq: IrqLine;
  private readonly has: Switches;

  constructor(clock: { now: number }, irq: IrqLine, has: Switches) {
    this.clock = clock;
    this.irq = irq;
    this.has = has;
  }

  /** What a key would send now. */
  bytesOf(key: number, down: boolean): number[] {
    return this.has.fullKeyboardProtocol ? shiftedKeyBytes(key, down, this.state.held) : keyBytes(key, down);
  }

  send(byte: number): void {
    followByte(this.state.held, byte);
    if (this.state.scanning) this.state.queue.push(byte);
    this.settle();
  }

  press(key: number): void {
    const { state } = this;
    for (const byte of this.bytesOf(key, true)) this.send(byte);
    if (key === PAUSE_KEY || (key === BREAK_KEY && this.has.fullKeyboardProtocol)) return;
    state.repeating = key;
    state.nextRepeat = this.clock.now + Math.round((((state.typematic >> 5) + 1) * TICKS_PER_SECOND) / 4);
  }

  release(key: number): void {
    const { state } = this;
    for (const byte of this.bytesOf(key, false)) this.send(byte);
    if (key !== state.repeating) return;
    state.repeating = 0;
    state.nextRepeat = Infinity;
  }

  /** Sends the held key again. Repeats are not stored up while the computer is not listening. */
  repeat(): void {
    const { state } = this;
    if (this.isQuiet()) for (const byte of this.bytesOf(state.repeating, true)) this.send(byte);
    // The period is (8 + A) * 2^B / 240 s, with A in bits 2-0 and B in bits 4-3.
    const units = (8 + (state.typematic & 7)) << ((state.typematic >> 3) & 3);
    state.nextRepeat = this.clock.now + Math.round((units * TICKS_PER_SECOND) / 240);
  }

  isQuiet(): boolean {
    return !this.state.outputFull && this.state.queue.length === 0;
  }

  /** The byte that is ready to move to port 60h, if any. */
  nextByte(): number | undefined {
    const { outputFull, replies, queue, commandByte } = this.state;
    if (outputFull) return undefined;
    if (replies.length > 0) return replies[0];
    return queue.length > 0 && !(commandByte & CommandByte.DISABLED) ? queue[0] : undefined;
  }

  /**
   * Moves the next byte to port 60h. Reading the port does not do this: a handler reads the byte and
   * then chains to the BIOS, which must read the same one.
   */
  deliver(): void {
    const { state } = this;
    if (this.nextByte() === undefined) return;
    state.output = state.replies.shift() ?? state.queue.shift() ?? 0;
    state.outputFull = true;
    this.settle();
  }

  read(port: number): number {
    const { state } = this;
    if (port === Port.KEYBOARD_DATA) {
      if (!state.outputFull) this.rereads++;
      state.outputFull = false;
      this.settle();
      return state.output;
    }
    if (state.replies.length > 0) this.deliver();
    const status = Status.NOT_INHIBITED | (state.outputFull ? Status.OUTPUT_FULL : 0);
    if (!this.has.fullKeyboardProtocol) return status | Status.SYSTEM;
    return status | (state.commandByte & Status.SYSTEM) | (state.afterCommand ? Status.AFTER_COMMAND : 0);
  }

  write(port: number, value: number): void {
    const { state } = this;
    const { controllerAwaits } = state;
    state.controllerAwaits = 0;
    state.afterCommand = port === Port.KEYBOARD_STATUS;
    if (state.afterCommand) this.controllerCommand(value);
    else if (controllerAwaits) this.argument(controllerAwaits, value);
    else this.toKeyboard(value);
    this.settle();
  }

  /** After any change: IRQ 1 follows the output buffer, and a keyboard that was kept waiting overflows. */
  private settle(): void {
    const { state, has } = this;
    const { now } = this.clock;
    const requesting = state.outputFull && (state.commandByte & CommandByte.INTERRUPT) !== 0;
    if (requesting && !state.requesting) this.irq.raise();
    if (!requesting && state.requesting) this.irq.lower();
    state.requesting = requesting;

    // The host may send any number of bytes in one tick. While the computer takes them, none is lost.
    const overflows = now - state.heldOffSince > BYTE_TICKS && state.queue.length > BUFFER_BYTES;
    if (overflows && has.fullKeyboardProtocol) state.queue.splice(BUFFER_BYTES, Infinity, OVERRUN);
    const isHeldOff = state.outputFull || state.commandByte & CommandByte.DISABLED;
    state.heldOffSince = isHeldOff ? Math.min(state.heldOffSince, now) : Infinity;
  }

  private toKeyboard(byte: number): void {
    const { state, has } = this;
    const { keyboardAwaits } = state;
    state.keyboardAwaits = 0;
    // The 8042 has to free the wire to send on it.
    if (has.fullKeyboardProtocol) state.commandByte &= ~CommandByte.DISABLED;
    const isCommand = !keyboardAwaits || (has.fullKeyboardProtocol && byte >= KeyboardCommand.SET_LEDS);
    if (isCommand) this.keyboardCommand(byte);
    else this.argument(keyboardAwaits, byte);
  }

  private reply(...bytes: number[]): void {
    if (this.state.replies.length < MAX_REPLIES) this.state.replies.push(...bytes);
    this.deliver();
  }

  private controllerCommand(command: number): void {
    const { state } = this;
    if (!this.has.fullKeyboardProtocol) state.keyboardAwaits = 0;
    switch (command) {
      case ControllerCommand.READ_COMMAND_BYTE:
        this.reply(state.commandByte);
        break;
      case ControllerCommand.SELF_TEST:
        this.reply(Reply.SELF_TEST_PASSED);
        break;
      case ControllerCommand.INTERFACE_TEST:
        this.reply(0);
        break;
      case ControllerCommand.DISABLE:
        state.commandByte |= CommandByte.DISABLED;
        break;
      case ControllerCommand.ENABLE:
        state.commandByte &= ~CommandByte.DISABLED;
        break;
      case ControllerCommand.WRITE_COMMAND_BYTE:
      case ControllerCommand.WRITE_OUTPUT_PORT:
      case ControllerCommand.WRITE_OUTPUT_BUFFER:
        state.controllerAwaits = command;
    }
  }

  private keyboardCommand(command: number): void {
    const { state } = this;
    switch (command) {
      case KeyboardCommand.ECHO:
        this.reply(command);
        break;
      case KeyboardCommand.IDENTIFY:
        this.reply(Reply.ACKNOWLEDGE, 0xab, 0x41);
        break;
      case KeyboardCommand.SET_LEDS:
      case KeyboardCommand.SET_TYPEMATIC:
        state.keyboardAwaits = command;
        this.reply(Reply.ACKNOWLEDGE);
        break;
      case KeyboardCommand.ENABLE:
      case KeyboardCommand.DISABLE:
      case KeyboardCommand.SET_DEFAULTS:
      case KeyboardCommand.RESET:
        if (this.has.fullKeyboardProtocol) state.queue = [];
        state.scanning = command !== KeyboardCommand.DISABLE;
        if (command !== KeyboardCommand.ENABLE) state.typematic = DEFAULT_TYPEMATIC;
        this.reply(Reply.ACKNOWLEDGE);
        if (command === KeyboardCommand.RESET) this.reply(Reply.RESET_PASSED);
        break;
      default:
        this.reply(Reply.RESEND);
    }
  }

  private argument(command: number, value: number): void {
    const { state } = this;
    switch (command) {
      case ControllerCommand.WRITE_COMMAND_BYTE:
        state.commandByte = value;
        // In revision 1, only a new byte raises IRQ 1: enabling it with a byte already waiting does not.
        if (!this.has.requestsFollowLines) state.requesting = state.outputFull;
        break;
      case ControllerCommand.WRITE_OUTPUT_BUFFER:
        this.reply(value);
        break;
      case KeyboardCommand.SET_LEDS:
        state.leds = value & 7;
        this.reply(Reply.ACKNOWLEDGE);
        break;
      case KeyboardCommand.SET_TYPEMATIC:
        state.typematic = value & 0x7f;
        this.reply(Reply.ACKNOWLEDGE);
    }
  }
}
