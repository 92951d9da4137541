/** Members of an object, and who may use them. */

import { fail, type Place } from "../../messages/diagnostics.ts";
import type { Token } from "../../source/tokenize.ts";
import { dereference, member, referent } from "../../tree/nodes.ts";
import type { Meaning, Scope } from "../../tree/scope.ts";
import type { Expression } from "../../tree/tree.ts";
import { type Access, type RecordType, stepsToBase, typeName } from "../../tree/types.ts";
import { basePart } from "../classes/bases.ts";
import type { Parser } from "../parser.ts";
import { overloadedOperator } from "./calls.ts";
import { decayed } from "./convert.ts";

interface Guarded {
  owner?: RecordType;
  access?: Access;
}

export function checkAccess(p: Parser, at: Place, name: string, { owner, access }: Guarded): void {
  if (!owner || !access || access === "public" || p.inLibrary || p.context?.routine.implicit) return;
  if (owner.friends.has(p.context?.routine.name ?? "")) return;
  for (let scope: Scope | undefined = p.scope; scope; scope = scope.outer) {
    const { record } = scope;
    if (!record) continue;
    const steps = stepsToBase(record, owner);
    if (steps === 0 || (steps > 0 && access === "protected") || owner.friends.has(record.name)) return;
  }
  fail(at, "inaccessible-member", name, access, typeName(owner));
}

export function memberOf(
  p: Parser,
  name: Token,
  object: Expression,
  meaning: Meaning & { kind: "field" },
): Expression {
  if (meaning.owner && stepsToBase(object.type, meaning.owner) < 0) {
    fail(name, "not-a-member", name.text, typeName(object.type));
  }
  checkAccess(p, name, name.text, meaning);
  return referent(member(basePart(object, meaning.owner), meaning.field, name));
}

/** The object on the left of `->`. */
export function arrowTarget(p: Parser, at: Token, operand: Expression): Expression {
  const pointer = decayed(overloadedOperator(p, at, "->", [operand]) ?? operand);
  if (pointer.type.kind === "pointer") return dereference(at, pointer, pointer.type.target);
  return fail(at, "arrow-without-pointer", typeName(pointer.type), pointer.type.kind === "record");
}
