import { signal } from "@preact/signals";
import { expect, test } from "vitest";
import { compile } from "../../../compiler/index.ts";
import { boot } from "../../../index.ts";
import { followFindings } from "../../../web/editor/findings.ts";

test("findings join the problems as they come, and go with their machine", () => {
  const program = compile('main() { getch(); installuserdriver("SVGA", 0); }');
  const [problems, machine] = [signal([{ code: "earlier" }]), signal(boot(program))];
  const codes = () => problems.value.map(({ code }) => code);
  followFindings(problems, () => machine.value);
  machine.value.runUntilIdle();
  expect(codes()).toEqual(["earlier"]);
  machine.value.keyboard.type(" ");
  machine.value.runUntilIdle();
  expect(codes()).toEqual(["earlier", "missing-driver"]);
  machine.value = boot(program);
  expect(codes()).toEqual(["earlier"]);
});
