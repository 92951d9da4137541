/** Whether a program is for a Super VGA: some function that it can reach asks for VESA's Set Mode, 4F02h. */

import { Slot } from "../tree/assembly.ts";
import { partsOf, type Statement, visitExpressions } from "../tree/tree.ts";
import type { Linked } from "./link.ts";

const SetMode = { AX: 0x4f02, AH: 0x4f, AL: 0x02 } as const;

/** A number that is assigned, moved or passed. One in a table or a comparison is only data. */
interface Use {
  value: number;
  /** The member, variable or part of AX that it is put in, in small letters, or `argument`. */
  into: string;
}

/** What the whole of 4F02h may be put in: AX by any of its names, or a function that makes the call. */
const WHOLE_AX = /^((r_|e)?ax|argument)$/;

function usesInC(statement: Statement): Use[] {
  const uses: Use[] = [];
  visitExpressions(statement, (node) => {
    if (node.kind === "call")
      for (const each of node.operands)
        if (each.kind === "number") uses.push({ value: each.value, into: "argument" });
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
  if (from?.kind !== "immediate" || to.kind !== "register" || to.slot !== Slot.ax) return [];
  const half = to.isHigh ? "ah" : "al";
  return [{ value: from.value, into: to.size === 1 ? half : "ax" }];
}

export function setsVesaMode({ routines }: Linked): boolean {
  return [...routines.values()].some(({ body }) => {
    const uses = [...usesInC(body.statement), ...(body.assembly ? usesInAssembly(body.statement) : [])];
    const puts = (value: number, into: string): boolean =>
      uses.some((use) => use.value === value && use.into === into);
    return (
      uses.some(({ value, into }) => value === SetMode.AX && WHOLE_AX.test(into)) ||
      (puts(SetMode.AH, "ah") && puts(SetMode.AL, "al"))
    );
  });
}
