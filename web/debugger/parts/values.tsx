/** Small ways of showing a value. */

import type { JSX } from "preact";
import { bits } from "../../../tools/debug/index.ts";
import type { Rgb } from "../../../vga/index.ts";
import { cssColour } from "./drawing.tsx";
import { help } from "./help.tsx";

/** A byte in binary, with the bits of `mask` picked out. */
export function Bits({ byte, mask = 0 }: { byte: number; mask?: number }): JSX.Element {
  return (
    <span class="dbg-bits">
      {[...bits(byte)].map((digit, i) => (
        <span key={i} class={`${digit === "1" ? "dbg-one" : ""} ${mask & (0x80 >> i) ? "dbg-picked" : ""}`}>
          {digit}
        </span>
      ))}
    </span>
  );
}

export function Swatch({ colour }: { colour: Rgb }): JSX.Element {
  return <span class="dbg-swatch" style={{ background: cssColour(colour) }} />;
}

/** `of` is its register. */
export function Flag({ of, name, on }: { of: string; name: string; on: boolean }): JSX.Element {
  return (
    <span class={on ? "dbg-flag dbg-on" : "dbg-flag"} {...help(of, name)}>
      {name}
      <span class="unseen">{on ? " = 1" : " = 0"}</span>
    </span>
  );
}
