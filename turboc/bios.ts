/** bios.h: the keyboard and the tick count, straight from the BIOS. */

import { type Io, perMachine, type Task } from "../machine/io.ts";
import { int, marked } from "./calls.ts";
import { Interrupt, poll, poller } from "./services.ts";

/** The low digit of `bioskey`'s command. Adding 10h asks for the 101-key keyboard's codes. */
const KeyCommand = { READ: 0, PEEK: 1, SHIFTS: 2 } as const;
const SET_TIME = 1;

function createBios(io: Io) {
  const readTicks = poller(io, () => biosTicks(io));
  let lastShifts = -1;

  function* key(command: number): Task<number> {
    const regs = { ax: command << 8 };
    if ((command & 0x0f) === KeyCommand.PEEK) {
      const peek = (): number => {
        const { ax, zf } = io.int(Interrupt.KEYBOARD, regs);
        // Ctrl-Break is the key 0000h, which would pass for no key.
        return zf ? 0 : int(ax, "bioskey") || -1;
      };
      return yield* poll(io, peek, 0);
    }
    if ((command & 0x0f) === KeyCommand.SHIFTS) {
      const mask = command === KeyCommand.SHIFTS ? 0xff : 0xffff;
      lastShifts = yield* poll(io, () => io.int(Interrupt.KEYBOARD, regs).ax & mask, lastShifts);
      return lastShifts;
    }
    return int((yield* io.intWait(Interrupt.KEYBOARD, regs)).ax, "bioskey");
  }

  function* time(command: number, ticks: number): Task<number> {
    if (command === SET_TIME) {
      io.int(Interrupt.CLOCK, { ax: 0x0100, cx: ticks >>> 16, dx: ticks & 0xffff });
      return ticks;
    }
    return yield* readTicks();
  }

  return {
    /** 0 waits for a key and takes it; 1 shows the next key, or 0; 2 gives the shift flags. */
    bioskey: (command: number): Task<number> =>
      io.wait("bioskey", [command], key(int(command, "bioskey") & 0xff)),
    /** 0 reads the ticks since midnight, 18.2 a second; 1 sets them. */
    biostime(command: number, ticks?: number): Task<number> {
      if (int(command, "biostime") === SET_TIME) int(ticks as number, "biostime");
      return io.wait("biostime", [command, ticks ?? 0], time(int(command, "biostime"), (ticks ?? 0) | 0));
    },
    ...marked(io, {
      biosequip: (): number => io.int(0x11).ax,
      biosmemory: (): number => io.int(0x12).ax,
    }),
  };
}

export function biosTicks(io: Io): number {
  const { cx, dx } = io.int(Interrupt.CLOCK);
  return (cx << 16) | dx;
}

export const bios = perMachine(createBios);
