// Right values are DOSBox's.
import { corrected } from "../../support/probes.ts";

for (const [mode, page] of [
  [0x13, 1],
  [0x12, 1],
  [0x10, 2],
  [0x04, 3],
]) {
  corrected(
    `in mode ${mode.toString(16)}h a character for page ${page} lands on page 0, at its cursor`,
    ({ io }) =>
      [0x0941, 0x0a41].map((ax) => {
        io.int(0x10, { ax: mode });
        io.int(0x10, { ax: 0x0200, dx: 0x0505 });
        io.int(0x10, { ax, bx: (page << 8) | 3, cx: 1 });
        return io.int(0x10, { ax: 0x0800 }).ax & 0xff;
      }),
    [65, 65],
    [0, 0],
  );
}
