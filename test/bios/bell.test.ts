import { expect, test } from "vitest";
import { boot } from "../../index.ts";
import { machineOf } from "../../machine/index.ts";
import { dos } from "../../turboc/index.ts";
import { ran, SECOND } from "../support/machines.ts";

test("a bell beeps at 896 Hz for a moment, even as a program's last word", () => {
  const pc = ran(function* (io) {
    yield 1;
    io.int(0x10, { ax: 0x0e07 });
  });
  const hertz = () => Math.round(machineOf(pc).hardware.devices.pit.sound().hz);
  expect([pc.status, pc.text()[0], hertz()]).toEqual(["exited", "", 896]);
  pc.runMs(200);
  expect(hertz()).toBe(0);
});

test("the end of a beep does not cut short a tone that was started during it", () => {
  const pc = boot(function* (io) {
    io.int(0x10, { ax: 0x0e07 });
    dos(io).sound(440);
    yield SECOND;
  });
  pc.runMs(500);
  expect(machineOf(pc).hardware.devices.pit.sound().hz).toBeCloseTo(440, 0);
});
