/**
 * Loads and stores of scalars. One that lies in RAM goes through `mem`, which is a `DataView` of it unless somebody
 * listens. Any other goes through `ram` to the bus: to video memory, to ROM, or round the end of the megabyte.
 */

import { Memory } from "../../machine/io.ts";
import { loadName, storeName } from "../runtime/access.ts";
import type { Expression } from "../tree/tree.ts";
import type { Type } from "../tree/types.ts";
import type { Context } from "./context.ts";
import type { Locals } from "./locals.ts";
import { inTurn } from "./pauses.ts";

/** A `DataView` has no long doubles. */
const LARGEST_SCALAR = 8;

function viewName({ kind, size }: Type, isSigned: boolean): string {
  return `${kind === "real" ? "Float" : isSigned ? "Int" : "Uint"}${size * 8}`;
}

function liesInRam(address: string, { size }: Type): string {
  return `${address}>>>0<=${Memory.VIDEO - size}`;
}

export class MemoryWriter {
  private readonly context: Context;
  private readonly locals: Locals;

  constructor(context: Context, locals: Locals) {
    this.context = context;
    this.locals = locals;
  }

  /** Whether it is a variable or a fixed part of one, so that its address takes no work and needs no test. */
  private isFixed(node: Expression): boolean {
    if (node.kind === "member") return this.isFixed(node.operand);
    if (node.kind === "element") {
      const offset = node.right.kind === "number" ? node.right.value * node.type.size : -1;
      return offset >= 0 && offset < node.left.type.size && this.isFixed(node.left);
    }
    if (node.kind !== "variable" || node.variable.alias) return false;
    // Inline assembly can put the stack anywhere, and keeps the registers to itself.
    const { storage, registerOffset } = node.variable;
    return !this.context.image.hasAssembly || (storage === "static" && registerOffset === undefined);
  }

  load(node: Expression, type: Type, address: string): string {
    if (type.size > LARGEST_SCALAR) return `ram.${loadName(type)}(${address})`;
    const get = `mem.get${viewName(type, type.kind === "integer" && type.signed)}`;
    if (this.isFixed(node)) return `${get}(${address},true)`;
    return `(${liesInRam(`(at=${address})`, type)}?${get}(at,true):ram.${loadName(type)}(at))`;
  }

  /** Its value is the one that was stored. */
  store(node: Expression, address: string, value: string): string {
    const { type } = node;
    const steps: string[] = [];
    const isFixed = this.isFixed(node);
    // A variable's address comes last, since working out the value may take the registers back from RAM.
    const isLate = isFixed || (node.kind === "variable" && !node.variable.alias);
    const place = isFixed ? address : isLate ? "at" : this.locals.saved(address, steps);
    steps.push(`value=${value}`);
    if (isLate && !isFixed) steps.push(`at=${address}`);
    return inTurn([...steps, this.put(type, place, "value", isFixed), "value"]);
  }

  /** Stores a value that is ready at an address that is. */
  put(type: Type, address: string, value: string, isInRam: boolean): string {
    const byBus = `ram.${storeName(type)}(${address},${value})`;
    if (type.size > LARGEST_SCALAR) return byBus;
    const set = `mem.set${viewName(type, true)}(${address},${value},true)`;
    const direct = inTurn([set, ...this.context.probes.written(address, type.size)]);
    // Engines differ in the bits of a NaN, which `ram` sees to.
    const tests = [
      isInRam ? [] : liesInRam(address, type),
      type.kind === "real" ? `${value}===${value}` : [],
    ].flat();
    return tests.length === 0 ? direct : `(${tests.join("&&")}?${direct}:${byBus})`;
  }
}
