/** What the debugger has to know of a program as a whole. */

import type { Compilation } from "../front/compilation.ts";
import type { ProgramFacts } from "../inspect/moment.ts";
import type { Meaning } from "../tree/scope.ts";
import { INT, LONG, wrap } from "../tree/types.ts";
import type { Layout } from "./layout.ts";

export function factsOf(compilation: Compilation, { addresses, heap, stack }: Layout): ProgramFacts {
  const { globals, chinese, macros, fileScopes, library, cpp } = compilation;
  return {
    globals: [...globals].filter((variable) => addresses.has(variable)),
    addresses,
    heap,
    stack,
    chinese,
    macros,
    meaningOf(name): Meaning | undefined {
      const own = [...fileScopes, library.scope].map((scope) => scope.own(name, cpp)).find(Boolean);
      const value = library.includedConstant(name);
      if (own || value === undefined) return own;
      return { kind: "constant", value, type: wrap(value, INT) === value ? INT : LONG };
    },
    tagged(name): Meaning | undefined {
      const type = fileScopes.map((scope) => scope.findTag(name)).find(Boolean);
      return type && { kind: "type", type };
    },
  };
}
