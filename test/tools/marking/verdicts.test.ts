/** The rules of docs/marking.md on other assignments than the recorded class's. */

import { describe, expect, test } from "vitest";
import { compile } from "../../../compiler/index.ts";
import { boot } from "../../../index.ts";
import { machineOf } from "../../../machine/index.ts";
import { Trial, tellingWordsOf } from "../../../tools/marking/index.ts";
import { ASSIGNMENTS, edited } from "./assignments.ts";

const SECONDS = 25;

function trial(program, keys) {
  const machine = machineOf(boot(program));
  machine.keyboard.type(keys);
  return new Trial(machine, SECONDS);
}

function marker(reference, inputs) {
  const program = compile(reference);
  const runs = inputs.map((keys) => ({ ...trial(program, keys).expectation(), keys }));
  const tellingWords = tellingWordsOf(runs.map(({ still }) => still.rows ?? []));
  return (source) => {
    const submitted = compile(source);
    return runs.map((run) => trial(submitted, run.keys).judge({ ...run, tellingWords }, () => {}));
  };
}

describe.each(Object.entries(ASSIGNMENTS))("%s", (_, { reference, inputs, submissions }) => {
  let mark = null;
  test.each(Object.entries(submissions))("%s", (_, [label, ...edits]) => {
    mark ??= marker(reference, inputs);
    const outcomes = mark(edited(reference, edits));
    const verdicts = outcomes.map(({ verdict }) => verdict);
    expect(verdicts, outcomes.map(({ why }) => why).join("\n")).toEqual(
      Array.isArray(label) ? label : inputs.map(() => label),
    );
  });
});
