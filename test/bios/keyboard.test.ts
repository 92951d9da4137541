// Right values are from the listing of IBM's AT BIOS.
import { chain, takeKeys } from "../support/machines.ts";
import { corrected, out, scan } from "../support/probes.ts";

corrected(
  "no lock toggles under Ctrl",
  (pc) => {
    scan(pc, 0x1d, 0x3a, 0xba, 0x45, 0xc5, 0x46, 0xc6, 0x9d);
    return pc.io.peek(0x417);
  },
  0,
  0x70,
);

corrected(
  "SysReq calls INT 15h as it goes down and comes up, and not as it repeats",
  (pc) => {
    const calls = [];
    chain(pc.io, 0x15, ({ ax }) => ax >> 8 === 0x85 && calls.push(ax));
    scan(pc, 0x54, 0x54, 0xd4);
    return calls;
  },
  [0x8500, 0x8501],
  [],
);

corrected(
  "0040:0097 records an acknowledgement and a request to resend, beside the lights",
  (pc) => {
    out(pc, 0x60, 0xf4, 0x60, 0x01);
    scan(pc, 0x3a, 0xba);
    return pc.io.peek(0x497);
  },
  0x34,
  0x04,
);

corrected(
  "the lights follow a program's own change of the locks, at INT 16h and at a key",
  (pc) => {
    pc.io.poke(0x417, 0x40);
    pc.io.int(0x16, { ax: 0x0100 });
    const first = pc.io.peek(0x497);
    pc.io.poke(0x417, 0x20);
    scan(pc, 0x1e);
    return [first, pc.io.peek(0x497)];
  },
  [4, 2],
  [0, 0],
);

corrected(
  "Space, Tab, the keypad's - and + and a grey arrow leave an Alt number, and a letter clears it",
  (pc) =>
    [[0x39], [0x0f], [0x4a], [0x4e], [0xe0, 0x4b], [0x1e]].map((between) => {
      scan(pc, 0x38, 0x4d, ...between, 0x4c, 0xb8);
      return takeKeys(pc).at(-1);
    }),
  [65, 65, 65, 65, 65, 5],
  [5, 5, 5, 5, 5, 5],
);
