/** The typed tree that the parser hands to the generator. C++ has been reduced to C by then. */

import type { Place } from "../messages/diagnostics.ts";
import type { Assembly, Instruction } from "./assembly.ts";
import type { Access, Field, FunctionType, Name, RecordType, Role, Type } from "./types.ts";

export interface Variable {
  /** Empty for a literal or a temporary. */
  name: string;
  type: Type;
  at: Place;
  storage: "static" | "frame";
  isConst?: boolean;
  /** The value of a `const` that was given a constant. */
  value?: number;
  /** A string literal's contents. */
  bytes?: Uint8Array;
  /** Only `extern` declarations have been seen. */
  undefined?: boolean;
  initialized?: boolean;
  /** A temporary that is built straight in the place that it would have been copied to. */
  alias?: Expression;
  /** For a temporary in a branch of `?:`: what is true if that branch was taken. */
  builtIf?: Expression[];
  /** Where a pseudo-register lies among the others. */
  registerOffset?: number;
}

/** A function, a member function, or a native of the library. */
export interface Routine {
  name: string;
  type: FunctionType;
  at: Place;
  owner?: RecordType;
  /** It takes `this`. */
  isMethod?: boolean;
  access?: Access;
  /** Its place in the table of virtual functions. */
  slot?: number;
  isPure?: boolean;
  /** Made by the compiler. */
  implicit?: boolean;
  interrupt?: boolean;
  /** It is declared `inline`, or defined inside its class. */
  inline?: boolean;
  /** For a function written in TypeScript. `bind` is its entry in its header. */
  native?: { waits: boolean; bind: (runtime: never) => unknown };
  /** Parses the body, which is put off until every declaration is known. */
  define?: () => Body;
  body?: Body;
}

export interface Body {
  /** In order: where a record result goes, `this`, then the declared ones. */
  parameters: Variable[];
  locals: Variable[];
  statement: Statement;
  /** It has inline assembly, which may set or use any variable that it names, and the result. */
  assembly?: Assembly;
  /** The closing brace of a function that was written. */
  end?: Place;
}

export type Operator = "+" | "-" | "*" | "/" | "%" | "&" | "|" | "^" | "<<" | ">>" | Comparison;
export type Comparison = "==" | "!=" | "<" | ">" | "<=" | ">=";

/** How an expression was written. It means nothing to the generated code, and is kept for the lints. */
interface Writing {
  bracketed?: boolean;
  /** A cast or a comma that the program has, and not one that the compiler supplied. */
  explicit?: boolean;
}

export type Expression = { type: Type; at: Place } & Writing &
  /** `folded` is the operation on constants that gave it. */
  (
    | { kind: "number"; value: number; folded?: Expression }
    | { kind: "variable"; variable: Variable }
    /** `isStoredInto` marks the assignments that give memory to a null pointer of any kind. */
    | { kind: "dereference"; operand: Expression; isStoredInto?: boolean }
    | { kind: "member"; operand: Expression; field: Field }
    /** An element of an array whose place is known, which needs no pointer. */
    | { kind: "element"; left: Expression; right: Expression }
    | { kind: "address"; operand: Expression }
    /** A function's name. `overloads` has the others that it may turn out to mean. */
    | { kind: "function"; routine: Routine; overloads: Routine[]; unchecked?: boolean }
    | { kind: "cast" | "negate" | "not"; operand: Expression }
    | { kind: "binary"; operator: Operator; left: Expression; right: Expression }
    /** A pointer plus a number of elements. */
    | { kind: "offset"; left: Expression; right: Expression }
    /** The bytes from one pointer to another. */
    | { kind: "distance"; left: Expression; right: Expression }
    | { kind: "and" | "or" | "sequence"; operands: Expression[] }
    | { kind: "choice"; test: Expression; left: Expression; right: Expression }
    | { kind: "assign"; left: Expression; right: Expression }
    /** `+=`, `++` and their kin. Inside `right`, a `previous` node stands for the old value of `left`. */
    | { kind: "update"; left: Expression; right: Expression; step?: "prefix" | "postfix" }
    | { kind: "previous" }
    /** Puts bytes at the start of an object, and zeros in the rest. `folded` has the constants that were worked out for them. */
    | { kind: "fill"; operand: Expression; bytes: Uint8Array; folded?: Expression[] }
    /** `callee` is a function or a pointer to one. `extra` holds the arguments that stand for `...`. */
    | { kind: "call"; callee: Expression; operands: Expression[]; extra?: Expression[] }
    /** An argument that the library is about to fill, which has a cost of its own. */
    | { kind: "destination"; operand: Expression; bytes: number }
    /** An object that `operand` builds in `variable`. */
    | { kind: "temporary"; variable: Variable; operand: Expression }
    /** The value of `left`, after which `right` destroys its temporaries. */
    | { kind: "cleanup"; left: Expression; right: Expression }
    /** Evaluates `right` for as long as `left` is true. It constructs and destroys arrays. */
    | { kind: "repeat"; left: Expression; right: Expression }
  );

export type Node<Kind extends Expression["kind"]> = Expression & { kind: Kind };

/** The local variables in scope, innermost first. */
export interface Visible {
  variable: Variable;
  outer?: Visible;
}

/** A place where the debugger can stop. */
export interface Step {
  at: Place;
  /** It is an instruction of inline assembly, at which the registers can be seen. */
  isInstruction?: boolean;
  visible?: Visible;
}

/** An expression that is a step of its own. */
export interface Evaluation {
  step?: Step;
  value: Expression;
}

export interface Label {
  /** What a `case` matches. */
  value?: number;
}

export type Statement =
  | { kind: "evaluate"; evaluation: Evaluation }
  /** A `;` that stands alone is an empty block, with its place and the tokens on either side. */
  | { kind: "block"; body: Statement[]; semicolon?: { at: Place; before: Name; after: Name } }
  | { kind: "if"; branches: { test: Evaluation; body: Statement }[]; otherwise?: Statement }
  | {
      kind: "loop";
      test: Evaluation;
      testFirst: boolean;
      advance?: Evaluation;
      body: Statement;
      next: Label;
      end: Label;
    }
  | { kind: "switch"; test: Evaluation; cases: Label[]; body: Statement[]; end: Label }
  | { kind: "label"; label: Label }
  /** `break`, `continue` or `goto`. `cleanups` destroys the objects whose scope it leaves. */
  | { kind: "jump"; step: Step; label: Label; cleanups: Expression[]; isGoto: boolean }
  /** Of inline assembly. `uses` has the address of each variable that it names, and any call that it makes. */
  | {
      kind: "instruction";
      step: Step;
      instruction: Instruction;
      uses: Expression[];
      jump?: Statement & { kind: "jump" };
    }
  | { kind: "return"; step?: Step; value?: Expression };

export function childrenOf(node: Expression): Expression[] {
  if (node.kind === "call") return [node.callee, ...node.operands, ...(node.extra ?? [])];
  if (node.kind === "choice") return [node.test, node.left, node.right];
  if (node.kind === "variable") return node.variable.alias ? [node.variable.alias] : [];
  if ("operands" in node) return node.operands;
  if ("left" in node) return [node.left, node.right];
  return "operand" in node ? [node.operand] : [];
}

export function partsOf(statement: Statement): { statements: Statement[]; expressions: Expression[] } {
  switch (statement.kind) {
    case "evaluate":
      return { statements: [], expressions: [statement.evaluation.value] };
    case "block":
      return { statements: statement.body, expressions: [] };
    case "if": {
      const { branches, otherwise } = statement;
      const statements = branches.map(({ body }) => body).concat(otherwise ?? []);
      return { statements, expressions: branches.map(({ test }) => test.value) };
    }
    case "loop":
      return {
        statements: [statement.body],
        expressions: [statement.test.value].concat(statement.advance?.value ?? []),
      };
    case "switch":
      return { statements: statement.body, expressions: [statement.test.value] };
    case "label":
      return { statements: [], expressions: [] };
    case "jump":
      return { statements: [], expressions: statement.cleanups };
    case "instruction":
      return { statements: statement.jump ? [statement.jump] : [], expressions: statement.uses };
    case "return":
      return { statements: [], expressions: statement.value ? [statement.value] : [] };
  }
}

/** Every expression in a statement, outer ones first, with the number of loops around it. */
export function visitExpressions(root: Statement, visit: (node: Expression, loops: number) => void): void {
  const expression = (node: Expression, loops: number): void => {
    visit(node, loops);
    for (const child of childrenOf(node)) expression(child, loops);
  };
  const statement = (node: Statement, loops: number): void => {
    const { statements, expressions } = partsOf(node);
    for (const each of expressions) expression(each, loops);
    for (const each of statements) statement(each, loops + Number(node.kind === "loop"));
  };
  statement(root, 0);
}

/** Whether a function saves the place of its call, so that the call may return a second time. */
export function returnsTwice({ type }: Routine): boolean {
  return type.parameters.some(({ role }) => role === "context");
}

/** The arguments of a call, each with its role if it has one. Any other expression has none. */
export function argumentsWithRoles(node: Expression): [Expression, Role | undefined][] {
  if (node.kind !== "call") return [];
  const { callee, operands, extra = [] } = node;
  const { parameters = [], restRole } = callee.kind === "function" ? callee.routine.type : {};
  // The hidden arguments of C++ come first.
  const hidden = operands.length - parameters.length;
  return [...operands, ...extra].map((each, i) => [
    each,
    i < operands.length ? parameters[i - hidden]?.role : restRole,
  ]);
}

/** The variables that some code may give a value: it assigns to them, or takes their address. */
export function variablesSetIn({ parameters, statement }: Body): Set<Variable> {
  const set = new Set(parameters);
  visitExpressions(statement, (node) => {
    if (node.kind !== "assign" && node.kind !== "address" && node.kind !== "fill") return;
    const [place] = childrenOf(node);
    // `FP_SEG(p) = ...` sets a pointer by halves.
    const target = place.kind === "member" && place.operand.type.kind === "pointer" ? place.operand : place;
    if (target.kind === "variable") set.add(target.variable);
  });
  return set;
}
