/** Whether a program is for a Super VGA: some function that it can reach asks for VESA's Set Mode, 4F02h. */

import { Slot } from "../tree/assembly.ts";
import { partsOf, type Statement, visitExpressions } from "../tree/tree.ts";
import type { Linked } from "./link.ts";

const SetMode = { AX: 0x4f02, AH: 0x4f, AL: 0x02 } as const;

/** A number in the code. `into` is the member, variable or half of AX that it is put in, in small letters. */
interface Use {
  value: number;
  into?: string;
}

function usesInC(statement: Statement): Use[] {
  const uses: Use[] = [];
  visitExpressions(statement, (node) => {
    if (node.kind === "number") uses.push(node);
    if (node.kind !== "assign" || node.right.kind !== "number") return;
    const { left, right } = node;
    const name = left.kind === "member" ? left.field.name : left.kind === "variable" && left.variable.name;
    if (name) uses.push({ value: right.value, into: name.toLowerCase().replace(/^_/, "") });
  });
  return uses;
}

function usesInAssembly(statement: Statement): Use[] {
  if (statement.kind !== "instruction") return partsOf(statement).statements.flatMap(usesInAssembly);
  const [to, from] = statement.instruction.operands;
  if (from?.kind !== "immediate") return [];
  const isHalf = to.kind === "register" && to.slot === Slot.ax && to.size === 1;
  return [{ value: from.value, into: isHalf ? (to.isHigh ? "ah" : "al") : undefined }];
}

export function setsVesaMode({ routines }: Linked): boolean {
  return [...routines.values()].some(({ body }) => {
    const uses = [...usesInC(body.statement), ...(body.assembly ? usesInAssembly(body.statement) : [])];
    const puts = (value: number, into: string): boolean =>
      uses.some((use) => use.value === value && use.into === into);
    return (
      uses.some(({ value }) => value === SetMode.AX) || (puts(SetMode.AH, "ah") && puts(SetMode.AL, "al"))
    );
  });
}
