/** A pixel's value on its way to a colour: the sixteen palette registers, then the DAC. */

import type { JSX } from "preact";
import { hex } from "../../../tools/debug/index.ts";
import { dacColour, dacIndex } from "../../../vga/index.ts";
import { t } from "../../shared/settings.ts";
import { useChanged } from "../parts/changed.ts";
import { cssColour } from "../parts/drawing.tsx";
import { help } from "../parts/help.tsx";
import type { PanelProps } from "../parts/tabs.tsx";
import { WORDS } from "../words.ts";

const VALUES = Array.from({ length: 16 }, (_, value) => value);
const ENTRIES = Array.from({ length: 256 }, (_, index) => index);

export function PalettePanel({ control }: PanelProps): JSX.Element {
  const { state } = control.hardware.vga;
  const changed = useChanged(control);
  const levels = (index: number): string[] =>
    Array.from(state.dac.subarray(index * 3, index * 3 + 3), (level) => hex(level));
  const used = VALUES.map((value) => dacIndex(state, value, 0));
  return (
    <div class="dbg-palette">
      <h3 {...help("Palette")}>{t(WORDS.palette)}</h3>
      <ol>
        {VALUES.map((value) => (
          <li
            key={value}
            {...help(`Palette ${value}`)}
            class={changed(value, `${used[value]} ${levels(used[value])}`) ? "dbg-changed" : ""}
          >
            <span style={{ background: cssColour(dacColour(state, used[value])) }} />
            <b>{value}</b>
            <small>→{hex(used[value])}</small>
            <small>{levels(used[value]).join("")}</small>
          </li>
        ))}
      </ol>
      <h3 {...help("DAC")}>DAC</h3>
      <div role="img" aria-label="DAC">
        {ENTRIES.map((index) => (
          <span
            key={index}
            class={used.includes(index) ? "dbg-used" : ""}
            title={`${hex(index)}: ${levels(index).join(" ")}`}
            style={{ background: cssColour(dacColour({ ...state, dacMask: 0xff }, index)) }}
          />
        ))}
      </div>
    </div>
  );
}
