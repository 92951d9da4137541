/** What names mean. Scopes nest: the library, a file, a class, a function, its blocks. */

import type { Routine, Variable } from "./tree.ts";
import type { Access, Field, RecordType, Type } from "./types.ts";

export type Meaning = {
  /** The library header that declares it. */
  header?: string;
  /** The class that it is a member of. */
  owner?: RecordType;
  access?: Access;
  /** At file level: how many tokens came before its declaration. */
  position?: number;
} & (
  | { kind: "variable"; variable: Variable; ofLoop?: boolean }
  | { kind: "constant"; value: number; type: Type }
  | { kind: "type"; type: Type }
  | { kind: "field"; field: Field }
  /** `prototypedAt` is the position from which calls are checked; before it they are `unchecked`. */
  | { kind: "functions"; routines: Routine[]; prototypedAt?: number; unchecked?: boolean }
);

export class Scope {
  readonly names = new Map<string, Meaning>();
  readonly tags = new Map<string, Type>();
  readonly kind: "library" | "file" | "class" | "block";
  readonly outer?: Scope;
  record?: RecordType;

  constructor(kind: Scope["kind"], outer?: Scope) {
    this.kind = kind;
    this.outer = outer;
  }

  /** A name of this scope alone, or of its class's bases. In C++ a tag is a type's name too. */
  own(name: string, cpp: boolean): Meaning | undefined {
    let meaning = this.declared(name, cpp);
    for (const { type } of this.record?.bases ?? []) meaning ??= type.scope.declared(name, cpp);
    return meaning;
  }

  private declared(name: string, cpp: boolean): Meaning | undefined {
    const meaning = this.names.get(name);
    const type = cpp && !meaning ? this.tags.get(name) : undefined;
    return type ? { kind: "type", type } : meaning;
  }

  /** Looks outwards, but not into the library, whose names are declared on demand. */
  find(name: string, cpp: boolean): Meaning | undefined {
    for (let scope: Scope | undefined = this; scope && scope.kind !== "library"; scope = scope.outer) {
      const meaning = scope.own(name, cpp);
      if (meaning) return meaning;
    }
    return undefined;
  }

  findTag(name: string): Type | undefined {
    return this.tags.get(name) ?? this.outer?.findTag(name);
  }

  /** The nearest scope that is not a class. */
  get outsideClasses(): Scope {
    return this.kind === "class" && this.outer ? this.outer.outsideClasses : this;
  }

  /** The file's scope, or the library's inside a header. */
  get global(): Scope {
    return this.kind === "file" || !this.outer ? this : this.outer.global;
  }
}
