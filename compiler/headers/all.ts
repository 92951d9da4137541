/** Every header, for a reference to the library. */

import { type Header, PseudoRegister } from "../runtime/native.ts";
import { builtInHeaders, LANGUAGE_HEADER, NO_ASSERT_HEADER } from "./builtins.ts";
import { headers } from "./index.ts";
import { variableHeaders } from "./variables.ts";

/** The compiler knows these without a header. */
function pseudoRegisters(): Header {
  const names = Object.keys(PseudoRegister).map((name) => `_${name.toUpperCase()}`);
  const halves = names
    .filter((name) => name.endsWith("X"))
    .map((name) => `${name.slice(0, 2)}H, ${name.slice(0, 2)}L`);
  return { text: `unsigned ${names.join(", ")}; unsigned char ${halves.join(", ")};` };
}

/** The names of one that is not includable are there without an `#include`. */
export function allHeaders(): { name: string; header: Header; isIncludable: boolean }[] {
  const { [LANGUAGE_HEADER]: language, [NO_ASSERT_HEADER]: _, ...builtIn } = builtInHeaders;
  const implicit = { ...variableHeaders, [LANGUAGE_HEADER]: language, "(registers)": pseudoRegisters() };
  return Object.entries({ ...headers, ...builtIn, ...implicit }).map(([name, header]) => ({
    name,
    header,
    isIncludable: !(name in implicit),
  }));
}
