/** The 8254's three channels and the 8259's eight lines. */

import type { JSX } from "preact";
import { hex, irqLines, timerChannels } from "../../../tools/debug/index.ts";
import { help } from "../parts/help.tsx";
import type { PanelProps } from "../parts/tabs.tsx";
import { Flag } from "../parts/values.tsx";

const PIT = "8254 PIT";
const PIC = "8259 PIC";
const PIC_REGISTERS = [
  ["Requested", "requested"],
  ["In service", "inService"],
  ["Masked", "masked"],
] as const;

export function TimersPanel({ control }: PanelProps): JSX.Element {
  const { hardware } = control;
  const lines = irqLines(hardware);
  return (
    <div class="dbg-timers">
      <table class="dbg-table">
        <thead>
          <tr>
            <th {...help(PIT)}>{PIT}</th>
            {["Mode", "Count", "Period", "Rate", "Pins"].map((name) => (
              <th key={name} {...help(PIT, name)}>
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {timerChannels(hardware).map(({ use, mode, count, period, rate, gate, out }, channel) => (
            <tr key={use}>
              <th scope="row" {...help(PIT, `Channel ${channel}`)}>{`${channel} ${use}`}</th>
              <td>{mode}</td>
              <td class="dbg-gauge" style={{ "--share": period > 0 ? Math.min(count / period, 1) : 0 }}>
                {count}
              </td>
              <td>{period}</td>
              <td>{rate}</td>
              <td>
                <Flag of={PIT} name="Gate" on={gate} />
                <Flag of={PIT} name="Out" on={out} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <table class="dbg-table">
        <thead>
          <tr>
            <th {...help(PIC)}>{PIC}</th>
            {lines.map(({ use }, irq) => (
              <th key={irq}>{`${irq} ${use}`}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          <tr>
            <th scope="row" {...help(PIC, "Vector")}>
              Vector
            </th>
            {lines.map(({ vector }) => (
              <td key={vector}>{hex(vector)}</td>
            ))}
          </tr>
          {PIC_REGISTERS.map(([name, flag]) => (
            <tr key={name}>
              <th scope="row" {...help(PIC, name)}>
                {name}
              </th>
              {lines.map((line) => (
                <td key={line.vector}>
                  <span class={line[flag] ? "dbg-flag dbg-on" : "dbg-flag"}>{Number(line[flag])}</span>
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
