/** A function that returns the address of its own variable, which ends with it. */

import type { Expression, Variable } from "../../tree/tree.ts";
import { isLocal, variableAround, withoutCasts } from "../reading.ts";
import type { Piece, Say } from "../rule.ts";

export function localAddress({ routine, body, statements, nodes }: Piece, say: Say): void {
  if (routine?.type.result.kind !== "pointer") return;
  /** All that each variable is given. Its own address stands for what is stored through that. */
  const values = new Map<Variable, Expression[]>();
  for (const node of nodes) {
    const target = node.kind === "assign" ? node.left : node.kind === "address" ? node.operand : undefined;
    if (target?.kind !== "variable" || body.parameters.includes(target.variable)) continue;
    if (!values.has(target.variable)) values.set(target.variable, []);
    values.get(target.variable)?.push(node.kind === "assign" ? node.right : target);
  }

  function localBehind(pointer: Expression, looksThroughVariables: boolean): Variable | undefined {
    const node = withoutCasts(pointer);
    const behind = (each: Expression): Variable | undefined => localBehind(each, looksThroughVariables);
    if (node.kind === "offset" || node.kind === "cleanup") return behind(node.left);
    if (node.kind === "choice") return behind(node.left) ?? behind(node.right);
    if (node.kind === "address") return [variableAround(node.operand)].find(isLocal);
    if (node.kind !== "variable" || !isLocal(node.variable) || !looksThroughVariables) return undefined;
    const locals = values.get(node.variable)?.map((each) => localBehind(each, false)) ?? [];
    return locals.every(Boolean) ? locals[0] : undefined;
  }
  for (const statement of statements) {
    if (statement.kind !== "return" || !statement.value || !statement.step) continue;
    const local = localBehind(statement.value, true);
    if (local) say.warn(statement.step.at, "local-address", local.name);
  }
}
