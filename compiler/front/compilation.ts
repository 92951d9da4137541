/** What the source files of one program share while they are parsed. */

import { Warnings } from "../messages/diagnostics.ts";
import { Errors } from "../messages/errors.ts";
import type { Code } from "../messages/table.ts";
import type { Budget, Macro } from "../source/macros.ts";
import type { Scope } from "../tree/scope.ts";
import type { Expression, Routine, Variable } from "../tree/tree.ts";
import { LibraryScope } from "./library-scope.ts";

export class Compilation {
  readonly errors = new Errors();
  /** The functions whose braces do not pair up. Each gets one error about that. */
  readonly unbalanced = new Set<Routine>();
  /** The headers whose macros the program uses without including them. */
  readonly assumedHeaders = new Set<string>();
  readonly warnings: Warnings;
  readonly library: LibraryScope = new LibraryScope(this);
  readonly budget: Budget;
  /** The language of the main file. */
  readonly cpp: boolean;
  /** Literals are encoded as GBK. */
  chinese = false;
  /** One of its files includes windows.h. */
  isForWindows = false;
  /** What `main` is given. */
  argv: Uint8Array[] = [];

  /** Variables and functions that other files can see, by name. A member's name is `Class::member`. */
  readonly externals = new Map<string, Variable>();
  readonly routines = new Map<string, Routine[]>();
  /** The program's own functions, in order. Each is parsed, called or not. */
  readonly definitions: Routine[] = [];
  /** Those whose bodies were read without a fault. */
  readonly sound: Routine[] = [];
  readonly globals = new Set<Variable>();
  readonly libraryVariables = new Set<Variable>();
  /** Each file's macros and names as they are at its end, for the debugger's expressions. */
  readonly macros: ReadonlyMap<string, Macro>[] = [];
  readonly fileScopes: Scope[] = [];

  /** What runs before `main`, in this order: stores of constants, the library's constructors, the program's. */
  readonly constants: Expression[] = [];
  readonly libraryStartUp: Expression[] = [];
  readonly startUp: Expression[] = [];
  /** The globals' destructors, which run last to first. */
  readonly shutDown: Expression[] = [];

  constructor(budget: Budget, cpp: boolean, nowarn: Code[]) {
    this.warnings = new Warnings(nowarn);
    this.budget = budget;
    this.cpp = cpp;
  }

  overloadsOf(name: string): Routine[] {
    const routines = this.routines.get(name) ?? [];
    this.routines.set(name, routines);
    return routines;
  }
}
