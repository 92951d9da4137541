/** Where objects lie, and pointers to them, as JavaScript. */

import type { Place } from "../messages/diagnostics.ts";
import { Room } from "../runtime/null-pointer.ts";
import { DATA_SEGMENT, farPointer, pointerToObject } from "../tree/pointers.ts";
import type { Expression, Node, Variable } from "../tree/tree.ts";
import { isScalar, type PointerType, pointsToPlainData, SEGMENT_SIZE, UNSIGNED } from "../tree/types.ts";
import type { Context } from "./context.ts";
import type { Frame } from "./layout.ts";
import type { Locals } from "./locals.ts";
import { MemoryWriter } from "./memory.ts";
import { indexGoesFirst } from "./order.ts";
import { hasLifted, inTurn } from "./pauses.ts";

/** What places need of the expressions in them. */
interface Operands {
  value(node: Expression): string;
  /** The `p++` of `*p++`. */
  followedUpdate(node: Node<"update">): string;
  /** A `?:` whose branches are traced. */
  tracedChoice(node: Node<"choice">): string;
}

function isHuge({ type }: Expression): boolean {
  return type.size > SEGMENT_SIZE - 32;
}

/** Whether a pointer lies in a variable or a member, where memory can be given to it. */
function isHeld({ kind }: Expression): boolean {
  return kind === "variable" || kind === "member";
}

function roomFor({ target }: PointerType): number {
  return target.kind === "void" ? Room.IMAGE : Math.max(Room.TEXT, target.size);
}

export class PlaceWriter {
  readonly memory: MemoryWriter;
  private readonly context: Context;
  private readonly locals: Locals;
  private readonly frame: Frame;
  private readonly operands: Operands;
  private readonly origins = new Map<Variable, string>();

  constructor(context: Context, frame: Frame, locals: Locals, operands: Operands) {
    this.memory = new MemoryWriter(context, locals);
    this.locals = locals;
    this.context = context;
    this.frame = frame;
    this.operands = operands;
    for (const [variable, offset] of frame.offsets)
      if (pointsToPlainData(variable.type)) this.origins.set(variable, locals.keep(`origin${offset}`));
  }

  /**
   * The JavaScript variable that has what was last stored in a parameter or a local that points to plain data.
   * If that was a `NullPointer`, it knows where the null came from, which RAM does not.
   */
  originOf(variable: Variable): string | undefined {
    return this.origins.get(variable);
  }

  /** `a0`, `a1` and so on are the function's arguments. */
  startOrigins(parameters: Variable[]): string {
    return parameters
      .map((each, i) => (this.origins.has(each) ? `${this.originOf(each)}=a${i};` : ""))
      .join("");
  }

  /** Whether it is a pseudo-register that inline assembly shares, and that is in RAM only when asked for. */
  isRegister(node: Expression): boolean {
    return (
      this.context.image.hasAssembly && node.kind === "variable" && node.variable.registerOffset !== undefined
    );
  }

  /** The linear address of an object. */
  place(node: Expression): string {
    const { probes } = this.context;
    if (node.kind === "variable") {
      const { variable } = node;
      if (variable.alias) return this.place(variable.alias);
      if (this.isRegister(node)) return `cpu.lend(${this.context.layout.addresses.get(variable)})`;
      return String(
        this.context.layout.addresses.get(variable) ?? `(frame+${this.frame.offsets.get(variable)})`,
      );
    }
    if (node.kind === "member") return `(${this.place(node.operand)}+${node.field.offset})`;
    if (node.kind === "element") {
      // An `int` subscript that has overflowed still finds its element, because offsets wrap. A `long` one can lead
      // past 2^32, where the address wraps too.
      const { size } = node.left.type;
      const mask = size > SEGMENT_SIZE / 2 && size <= SEGMENT_SIZE ? "&65535" : "";
      return this.indexed(
        node,
        this.place(node.left),
        (base, index) => `(${base}+(${probes.index(node, index)}*${node.type.size}${mask})|0)`,
      );
    }
    if (node.kind !== "dereference") return this.operands.value(node);
    const { operand } = node;
    if (operand.kind !== "offset")
      return probes.followed(node, this.followed(operand, node), (pointer) => `addressOf(${pointer})`);
    return probes.followed(
      node,
      this.followed(operand.left, node),
      (base) => `addressOf(${this.offset(operand, base)})`,
    );
  }

  /** A pointer that is not null, unless it is declared `far` and so may mean the vector table. */
  private followed(pointer: Expression, { at, isStoredInto }: Node<"dereference">): string {
    if (pointer.kind === "address" || (pointer.type.kind === "pointer" && pointer.type.model === "far"))
      return this.operands.value(pointer);
    if (isStoredInto && !pointsToPlainData(pointer.type) && isHeld(pointer)) {
      const steps: string[] = [];
      const address = this.locals.saved(this.place(pointer), steps);
      return this.nonNull(inTurn([...steps, this.tracedLoad(pointer, address)]), at);
    }
    const isStepped = pointer.kind === "update" && pointsToPlainData(pointer.type);
    const code = isStepped ? this.operands.followedUpdate(pointer) : this.traced(pointer);
    return this.nonNull(code, at);
  }

  nonNull(pointer: string, at: Place): string {
    return `(typeof(value=${pointer})==="number"&&value!==0?value:nonNull(value,${this.context.place(at)}))`;
  }

  /** A far pointer to an object or a function. */
  pointer(node: Expression, as: "value" | "traced" = "value"): string {
    const advance = as === "traced" ? "moved" : "advance";
    if (node.kind === "function") return this.operands.value(node);
    if (node.kind === "dereference")
      return as === "traced" ? this.traced(node.operand) : this.operands.value(node.operand);
    if (node.kind === "member" && !isHuge(node.operand)) {
      const whole = this.pointer(node.operand, as);
      return node.field.offset === 0 ? whole : `${advance}(${whole},${node.field.offset})`;
    }
    if (node.kind === "element" && !isHuge(node.left)) {
      return this.indexed(
        node,
        this.pointer(node.left, as),
        (base, index) => `${advance}(${base},${index}*${node.type.size})`,
      );
    }
    const address = node.kind === "variable" ? this.context.layout.addresses.get(node.variable) : undefined;
    if (address === undefined || isHuge(node))
      return `${isHuge(node) ? "pointerTo" : "pointerToObject"}(${this.place(node)})`;
    const inDataSegment = address + node.type.size < DATA_SEGMENT * 16 + SEGMENT_SIZE;
    return String(inDataSegment ? farPointer(DATA_SEGMENT, address) : pointerToObject(address));
  }

  offset(node: Node<"offset">, pointer: string, advance: "advance" | "moved" = "advance"): string {
    const { type } = node;
    const [size, model] = type.kind === "pointer" ? [type.target.size || 1, type.model] : [1];
    return this.indexed(node, pointer, (base, index) =>
      model === "huge"
        ? `pointerTo(addressOf(${base})+${index}*${size})`
        : `${advance}(${base},${index}*${size})`,
    );
  }

  private indexed(
    node: Node<"element" | "offset">,
    base: string,
    write: (base: string, index: string) => string,
  ): string {
    const steps: string[] = [];
    const index = this.operands.value(node.right);
    const code = indexGoesFirst(node)
      ? write(base, this.locals.saved(index, steps))
      : write(hasLifted(index) ? this.locals.saved(base, steps) : base, index);
    return inTurn([...steps, code]);
  }

  /** Loads the whole of a scalar, which a check may want to know. */
  private read(node: Expression, address: string): string {
    return this.memory.load(node, node.type, this.context.probes.read(node, address));
  }

  load(node: Expression, address: string): string {
    const { type } = node;
    if (!isScalar(type)) return address;
    if (node.kind === "variable" && this.isStray(node)) {
      const { variable, at } = node;
      const given = `${address},${roomFor(type as PointerType)},${this.context.numberOf(variable)}`;
      return `(${this.read(node, address)}||nonNull(loans.strayAt(${given}),${this.context.place(at)}))`;
    }
    const bits = node.kind === "member" ? node.field.bits : undefined;
    if (!bits) return this.read(node, address);
    const down = type.kind === "integer" && type.signed ? ">>" : ">>>";
    return `(${this.memory.load(node, UNSIGNED, address)}<<${32 - bits.shift - bits.width}${down}${32 - bits.width})`;
  }

  private isStray(node: Expression): boolean {
    return node.kind === "variable" && this.frame.strays.has(node.variable);
  }

  /** A value that is followed or handed on. A null pointer to plain data comes as a `NullPointer`. */
  traced(node: Expression): string {
    if (node.kind === "destination")
      return this.locals.charging(`destination(${this.traced(node.operand)},${node.bytes})`);
    if (!pointsToPlainData(node.type)) return this.operands.value(node);
    switch (node.kind) {
      case "variable":
        return this.tracedLoad(node, this.place(node));
      case "dereference":
      case "member":
      case "element": {
        const steps: string[] = [];
        const address = this.locals.saved(this.place(node), steps);
        return inTurn([...steps, this.tracedLoad(node, address)]);
      }
      case "cast":
        return node.operand.type.kind === "pointer" ? this.traced(node.operand) : this.operands.value(node);
      case "offset":
        return this.offset(node, this.traced(node.left), "moved");
      case "address":
        return this.pointer(node.operand, "traced");
      case "choice":
        return this.operands.tracedChoice(node);
      case "assign": {
        const stored = this.operands.value(node);
        return node.left.kind === "variable" ? inTurn([stored, this.traced(node.left)]) : stored;
      }
      default:
        return this.operands.value(node);
    }
  }

  /** Loads a pointer to plain data. `address` is used more than once. */
  tracedLoad(node: Expression, address: string): string {
    if (this.isStray(node)) return this.load(node, address);
    const loaded = `(${this.read(node, address)}||loans.nullAt(${address},${roomFor(node.type as PointerType)}))`;
    const origin = node.kind === "variable" ? this.originOf(node.variable) : undefined;
    return origin ? `(typeof ${origin}==="object"?${origin}.storedAt(${address}):${loaded})` : loaded;
  }
}
