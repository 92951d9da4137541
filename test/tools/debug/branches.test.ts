import { expect, test } from "vitest";
import { busy, monitorFor } from "./support.ts";

test("no number of branches pushes the first run out", () => {
  const { session, run } = monitorFor(busy);
  run("frame 30");
  const { machine, frame } = session;
  for (let from = 20; from > 8; from--) run(`goto ${from}`, "i 3cc");
  expect(session.branches).toHaveLength(13);
  run("branch 1");
  expect([session.machine === machine, session.frame]).toEqual([true, frame]);
});

test.each(["int 16 ah=0", "int 10 zz=1", "e c000:0 1", "key {Nokey}", "o 3c8", "go 0"])(
  "%s is refused in the past, and starts no branch",
  (command) => {
    const { session, run } = monitorFor(busy);
    run("frame 30", "goto 10");
    const { machine } = session;
    expect(run(command)).toMatch(/^! [^\n]*$/);
    expect([session.machine === machine, session.branches.length, session.frame]).toEqual([true, 1, 10]);
    expect(machine.inputs.log).toEqual([]);
  },
);
