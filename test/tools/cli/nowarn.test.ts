import { expect, test } from "vitest";
import { workspace } from "../../support/command.ts";

test("--nowarn leaves out a warning of run and batch, and names a code that does not exist", () => {
  const { run, read } = workspace({ "in/a.c": "main() { int n = 0; n + 1; }" });
  expect(run("run", "in/a.c").stderr).toContain("thrown away");
  expect(run("run", "in/a.c", "--nowarn", "no-effect,late-declaration").stderr).not.toContain("warning");
  run("batch", "in", "--out", "out", "--nowarn", "no-effect");
  expect(String(read("out/summary.json"))).not.toContain("no-effect");
  const refused = run("batch", "in", "--out", "out", "--nowarn", "no-efect");
  expect([refused.status === 0, refused.stderr]).toEqual([false, expect.stringContaining("'no-efect'")]);
});
