// Right values are from Microsoft's Mouse Programmer's Reference, in which any limits can be reached.
import { corrected } from "../support/probes.ts";

const inMode = (mode, probe) => (pc) => {
  pc.io.int(0x10, { ax: mode });
  const call = (ax, regs = {}) => pc.io.int(0x33, { ax, ...regs });
  const move = (x, y) => {
    pc.mouse.moveTo(x, y);
    pc.runMs(1);
    const { cx, dx } = call(3);
    return [cx, dx];
  };
  call(0);
  return probe({ call, move, pc });
};

corrected(
  "limits within 320 count the pixels of mode 13h",
  inMode(0x13, ({ call, move }) => {
    call(7, { dx: 319 });
    return [move(80, 50), move(160, 100), move(319, 199)];
  }),
  [
    [80, 50],
    [160, 100],
    [318, 199],
  ],
  [
    [160, 50],
    [318, 100],
    [318, 199],
  ],
);

corrected(
  "limits beyond the screen are spread over it",
  inMode(0x12, ({ call, move }) => {
    call(7, { dx: 1023 });
    call(8, { cx: -100, dx: 767 });
    return [move(0, 0), move(639, 479)];
  }),
  [
    [0, -100 & 0xffff],
    [1023, 767],
  ],
  [
    [0, 0],
    [639, 479],
  ],
);

corrected(
  "a box on the screen only confines",
  inMode(0x12, ({ call, move }) => {
    call(7, { cx: 100, dx: 300 });
    return [move(200, 9), move(400, 9)];
  }),
  [
    [200, 9],
    [300, 9],
  ],
  [
    [200, 9],
    [300, 9],
  ],
);

corrected(
  "the driver's own pointer stays under the host's, also while it is hidden",
  inMode(0x13, ({ call, move }) => {
    call(7, { dx: 319 });
    call(1);
    call(2);
    return move(80, 50);
  }),
  [160, 50],
  [160, 50],
);

corrected(
  "motion is the mouse's own, through a set position and a reset",
  inMode(0x13, ({ call, move }) =>
    [4, 4, 4, 0].map((ax, i) => {
      call(ax, { cx: 320, dx: 100 });
      move(161 + i, 100);
      return call(0x0b).cx;
    }),
  ),
  [2, 2, 2, 2],
  [2, 4, 6, 8],
);

corrected(
  "the sensitivity and the page are kept, and the language and largest coordinates told",
  inMode(0x12, ({ call }) => {
    call(0x1a, { bx: 30, cx: 40, dx: 500 });
    call(0x1d, { bx: 1 });
    return [0x1b, 0x1e, 0x23, 0x26].map((ax) => call(ax, { bx: 9 })).map(({ bx, cx, dx }) => [bx, cx, dx]);
  }),
  [
    [30, 40, 100],
    [1, 0, 0],
    [0, 0, 0],
    [0, 639, 479],
  ],
  Array(4).fill([9, 0, 0]),
);

corrected(
  "a saved state comes back after a reset, and fits the size given",
  inMode(0x12, ({ call, move, pc }) => {
    let events = 0;
    const handler = pc.io.install(() => void events++);
    call(7, { cx: 100, dx: 300 });
    move(200, 9);
    call(0x0c, { cx: 1, es: handler >>> 16, dx: handler & 0xffff });
    const end = 0x80000 + call(0x15).bx;
    pc.io.poke(end, 0x5a);
    call(0x16, { es: 0x8000 });
    call(0);
    call(0x17, { es: 0x8000 });
    return [call(3).cx, move(400, 9)[0], events, pc.io.peek(end)];
  }),
  [200, 300, 1, 0x5a],
  [320, 400, 0, 0x5a],
);

corrected(
  "a disabled driver shows no pointer and follows no movement",
  inMode(0x12, ({ call, move, pc }) => {
    call(1);
    call(0x1f);
    const off = [move(5, 5), pc.screen().indices.some(Boolean), call(0x26).bx];
    call(0x20);
    return [...off, move(6, 6)];
  }),
  [[320, 240], false, 0xffff, [6, 6]],
  [[5, 5], true, 0, [6, 6]],
);
