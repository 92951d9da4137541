import { signal } from "@preact/signals";
import { expect, test } from "vitest";
import { compile, findingsOf } from "../../../compiler/index.ts";
import { boot } from "../../../index.ts";
import { followFindings, withoutRepeats } from "../../../web/editor/findings.ts";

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

test("a finding takes the place of the warning about the same mistake, and of no other", () => {
  const source = "int a[5], n;\nvoid main() { a[5] = 1;\n if (n) a[6] = 1; }";
  const program = compile(source, { check: true });
  const pc = boot(program);
  pc.runUntilIdle();
  expect(withoutRepeats([...program.warnings, ...findingsOf(pc)])).toMatchObject([
    { line: 3, code: "index-out-of-range" },
    { line: 2, code: "array-overrun" },
  ]);
});

test("a missing & is still called that once the run has read the unset variable", () => {
  const program = compile('#include <stdio.h>\nvoid main() { int n; scanf("%d", n); }', { check: true });
  const pc = boot(program);
  pc.runUntilIdle();
  expect(findingsOf(pc)).toMatchObject([{ code: "unset-read" }]);
  expect(withoutRepeats([...program.warnings, ...findingsOf(pc)])).toMatchObject([
    { code: "missing-ampersand" },
  ]);
});
