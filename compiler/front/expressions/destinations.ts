/**
 * Marks the arguments for which the tick table charges as destinations: pointers that the library fills with
 * text or an image. Recordings depend on the exact set, so it does not grow.
 */

import type { Expression, Routine } from "../../tree/tree.ts";
import type { Role } from "../../tree/types.ts";

/** The bytes that are charged for besides, if the pointer is null. */
const CHARGED_BYTES: Partial<Record<Role, number>> = { text: 256, copy: 256, image: 16_384 };

function isCharged(node: Expression, role: Role): boolean {
  const { type } = node;
  if (type.kind !== "pointer") return false;
  const isText = type.target.kind === "integer" && type.target.size === 1;
  if (!isText && role !== "image") return false;
  if (node.kind === "variable") return node.variable.initialized === true && role !== "copy";
  return node.kind === "member" || node.kind === "element";
}

export function withDestinations({ type }: Routine, args: Expression[]): Expression[] {
  return args.map((operand, i) => {
    const role = i < type.parameters.length ? type.parameters[i].role : type.restRole;
    const bytes = role && CHARGED_BYTES[role];
    if (!bytes || !isCharged(operand, role)) return operand;
    return { kind: "destination", at: operand.at, type: operand.type, operand, bytes };
  });
}
