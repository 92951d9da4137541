// Right values are from the 8259A data sheet, Andries Brouwer's "Keyboard scancodes" and IBM's AT reference.
import { expect, test } from "vitest";
import { boot } from "../../index.ts";
import { chain, takeKeys } from "../support/machines.ts";
import { corrected, mask, out, scan, unmask } from "../support/probes.ts";

function drain(pc) {
  const bytes = [];
  for (pc.runMs(1); pc.io.inb(0x64) & 1; pc.runMs(1)) bytes.push(pc.io.inb(0x60));
  return bytes;
}

/** What arrives at port 60h, with IRQ 1 masked, after `act`. */
const polled = (act) => (pc) => {
  mask(pc, 1);
  act(pc);
  return drain(pc);
};

corrected(
  "a byte that was polled is not handled again by INT 09h",
  (pc) => {
    mask(pc, 1);
    scan(pc, 0x1e);
    pc.io.inb(0x60);
    unmask(pc, 1);
    pc.runMs(1);
    return takeKeys(pc);
  },
  [],
  [0x1e61],
);

corrected(
  "a command byte that was read does not pass for Num Lock",
  (pc) => {
    out(pc, 0x64, 0x20);
    const byte = pc.io.inb(0x60);
    pc.runMs(1);
    return [byte, pc.io.peek(0x417)];
  },
  [0x45, 0],
  [0x45, 0x20],
);

corrected(
  "turning the interrupt back on requests it for the byte that waits",
  (pc) => {
    out(pc, 0x64, 0x60, 0x60, 0x44);
    scan(pc, 0x1e, 0x9e);
    out(pc, 0x64, 0x60, 0x60, 0x45);
    scan(pc, 0x30, 0xb0);
    return takeKeys(pc);
  },
  [0x1e61, 0x3062],
  [],
);

for (const command of [0xf4, 0xf5, 0xf6]) {
  corrected(
    `command ${command.toString(16)}h empties the keyboard's buffer`,
    polled((pc) => {
      scan(pc, 0x1e, 0x9e, 0x30, 0xb0);
      out(pc, 0x60, command);
    }),
    [0x1e, 0xfa],
    [0x1e, 0xfa, 0x9e, 0x30, 0xb0],
  );
}

const taps = (count) => Array(count).fill([0x1e, 0x9e]).flat();

corrected(
  "behind the byte at port 60h the keyboard keeps 16, and then reports an overrun",
  polled((pc) => {
    for (let i = 0; i < 20; i++) {
      pc.keyboard.down("a");
      pc.keyboard.up("a");
    }
  }),
  [...taps(8), 0x1e, 0xff],
  taps(20),
);

test("a computer that listens loses nothing of a burst, however long", () => {
  const pc = boot();
  const bytes = [];
  chain(pc.io, 9, () => bytes.push(pc.io.inb(0x60)));
  pc.keyboard.scan(taps(100));
  pc.runMs(5);
  expect(bytes).toEqual(taps(100));
});

test("typed text waits for a computer that does not listen", () => {
  const pc = boot();
  mask(pc, 1);
  pc.keyboard.type("a".repeat(50));
  pc.runMs(500);
  expect(drain(pc)).toEqual(taps(50));
});

corrected(
  "a command in place of an argument is carried out",
  polled((pc) => {
    out(pc, 0x60, 0xed, 0x60, 0xee, 0x60, 0xf5, 0x60, 0xf3, 0x60, 0xf4);
    scan(pc, 0x1e);
  }),
  [0xfa, 0xee, 0xfa, 0xfa, 0xfa, 0x1e],
  [0xfa, 0xfa, 0xfa, 0xfa, 0xfa],
);

corrected(
  "the keyboard awaits its argument through a command to the 8042",
  polled((pc) => out(pc, 0x60, 0xed, 0x64, 0xae, 0x60, 0x02)),
  [0xfa, 0xfa],
  [0xfa, 0xfe],
);

corrected(
  "a command to the keyboard enables it again",
  polled((pc) => {
    out(pc, 0x64, 0xad, 0x60, 0xf4);
    scan(pc, 0x1e);
  }),
  [0xfa, 0x1e],
  [0xfa],
);

corrected(
  "the status tells which port was written last, and the command byte's system flag",
  (pc) => {
    out(pc, 0x64, 0xae);
    const first = pc.io.inb(0x64);
    out(pc, 0x64, 0x60, 0x60, 0x41);
    return [first, pc.io.inb(0x64)];
  },
  [0x1c, 0x10],
  [0x14, 0x14],
);

corrected(
  "Pause under Ctrl is Break",
  polled((pc) => {
    pc.keyboard.down("Ctrl");
    pc.keyboard.down("Pause");
  }),
  [0x1d, 0xe0, 0x46, 0xe0, 0xc6],
  [0x1d, 0xe1, 0x1d, 0x45, 0xe1, 0x9d, 0xc5],
);

corrected(
  "Print Screen under Alt is SysReq, until it comes up",
  polled((pc) => {
    pc.keyboard.down("Alt");
    pc.keyboard.down("PrintScreen");
    pc.keyboard.up("Alt");
    pc.keyboard.up("PrintScreen");
  }),
  [0x38, 0x54, 0xb8, 0xd4],
  [0x38, 0xe0, 0x37, 0xb8, 0xe0, 0xb7],
);

corrected(
  "a typed Ctrl+Pause breaks, and a held Break does so once",
  (pc) => {
    let calls = 0;
    chain(pc.io, 0x1b, () => calls++);
    pc.keyboard.type("{Ctrl+Pause}");
    pc.runMs(1);
    const typed = calls;
    pc.keyboard.down("Ctrl");
    pc.keyboard.down("Break");
    pc.runMs(1000);
    return [typed, calls - typed];
  },
  [1, 1],
  [0, 7],
);
