import { expect, test } from "vitest";
import { finish, Monitor, Session, shiftFlags, termFor, VGA_REGISTERS } from "../../../tools/debug/index.ts";
import { monitorFor, start } from "./support.ts";

test("every VGA register and field, and every shift flag, has a sentence in both languages", () => {
  const names = [
    ...VGA_REGISTERS.flatMap(({ name, fields }) => [[name], ...fields.map((field) => [name, field.name])]),
    ...shiftFlags(start().hardware).map(({ name }) => ["Shift flags", name]),
  ];
  const isTold = (term) => /^[A-Z].*\.$/.test(term?.en) && /\p{Script=Han}.*。$/u.test(term.zh);
  expect(names.filter(([register, field]) => !isTold(termFor(register, field)))).toEqual([]);
});

test("help explains a register with its fields, or a field, however it is spelled", () => {
  const { run } = monitorFor();
  expect(run("help data rotate")).toMatch(/^Data Rotate: .*\n {2}Rotate Count: .*\n {2}Function Select: .*$/);
  expect(run("help Chain4")).toMatch(/^Memory Mode, Chain 4: /);
  expect(run("help color don't care")).toMatch(/^Colour Don't Care: /);
  expect(run("help pit")).toMatch(/^8254 PIT: /);
  expect(run("help registers")).toContain("Bit Mask");
  expect(run("help bit musk")).toContain("did you mean Bit Mask?");
  expect(run("help frme")).toContain("did you mean frame?");
});

test("help speaks the host's language", () => {
  const lines = [];
  const host = { print: (line) => lines.push(line), quit() {}, language: () => "zh" as const };
  finish(new Monitor(new Session(start()), host).execute("help bit mask"));
  expect(lines).toEqual([`Bit Mask: ${termFor("Bit Mask").zh}`]);
});
