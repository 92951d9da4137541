import { expect, test } from "vitest";
import { compile } from "../../../compiler/index.ts";
import { Inspection } from "../../../tools/debug/index.ts";
import { monitorFor } from "./support.ts";

test("each instruction shows the registers and flags that the one before it left", () => {
  const source = "main() { asm {\nmov ax, 0FFFFh\nmov ebx, 12345678h\nadd ax, 1\nnop\n}\nreturn 0; }";
  const { run, session } = monitorFor(compile(source, { name: "a.c" }));
  const at = (line) => {
    run(`break line ${line}`, "go", "delete all");
    return Object.fromEntries(
      Inspection.of(session.cursor)
        .registers()
        .map(({ name, text }) => [name, text]),
    );
  };
  expect(at(3)).toMatchObject({ AX: "FFFFh", BX: "0000h", FLAGS: "0202h IF" });
  expect(at(5)).toMatchObject({ AX: "0000h", EBX: "12345678h", FLAGS: "0257h CF PF AF ZF IF" });
  expect(at(7)).toEqual({});
});
