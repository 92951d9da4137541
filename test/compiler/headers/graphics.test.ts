/** What graphics.h adds for C. The shapes themselves are tested in test/turboc/graphics. */

import { expect, test } from "vitest";
import { runC } from "./run.ts";

test("initgraph takes DETECT in place of its address, and a null string draws nothing", () => {
  const pc = runC("graphics", 'initgraph(DETECT, 0, ""); outtextxy(0, 0, 0); putpixel(639, 479, RED);');
  expect(pc.status).toBe("exited");
  expect([...pc.screen().indices.entries()].filter(([, colour]) => colour)).toEqual([[640 * 480 - 1, 4]]);
});

test("EGAMONO is 640x350 in white on black", () => {
  const pc = runC(
    "graphics",
    'int driver = EGAMONO, mode = 3; initgraph(&driver, &mode, ""); bar(0, 0, 1, 0);',
  );
  const { width, height, indices } = pc.screen();
  expect([width, height, ...indices.subarray(0, 3)]).toEqual([640, 350, 1, 1, 0]);
});
