/** The VGA's latches, and its registers with their fields decoded. */

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { decodeFields, hex, VGA_REGISTERS } from "../../../tools/debug/index.ts";
import { planeByte, type VgaRegister } from "../../../vga/index.ts";
import { t } from "../../shared/settings.ts";
import { useChanged } from "../parts/changed.ts";
import { help } from "../parts/help.tsx";
import type { PanelProps } from "../parts/tabs.tsx";
import { Bits, Flag } from "../parts/values.tsx";
import { WORDS } from "../words.ts";

const GROUPS: Record<string, VgaRegister["group"][]> = {
  Graphics: ["graphics"],
  Sequencer: ["sequencer", "general"],
  CRTC: ["crtc", "extension"],
  Attribute: ["attribute", "dac"],
};
const PLANES = [0, 1, 2, 3];

function reveal(row: HTMLElement | null): void {
  row?.scrollIntoView({ block: "nearest" });
}

function Fields({ register, byte }: { register: VgaRegister; byte: number }): JSX.Element {
  const fields = decodeFields(register, byte);
  if (fields.length === 0) return <span class="dbg-dim">{byte}</span>;
  return (
    <>
      {fields.map(({ name, value, text, isFlag }) =>
        isFlag ? (
          <Flag key={name} of={register.name} name={name} on={value === 1} />
        ) : (
          <span key={name} class="dbg-field" {...help(register.name, name)}>
            {name} <b>{text}</b>
          </span>
        ),
      )}
    </>
  );
}

export function RegistersPanel({ control }: PanelProps): JSX.Element {
  const { state } = control.hardware.vga;
  const wanted = VGA_REGISTERS.find(({ name }) => name === control.spot?.register);
  const chosen = useSignal(
    Object.keys(GROUPS).find((name) => wanted && GROUPS[name].includes(wanted.group)) ?? "Graphics",
  );
  const changed = useChanged(control);
  const tone = (name: string, value: number): string => (changed(name, value) ? "dbg-changed" : "");
  return (
    <div class="dbg-registers">
      <div>
        <fieldset class="dbg-choices" aria-label={t(WORDS.registers)}>
          {Object.keys(GROUPS).map((name) => {
            const choose = (): void => {
              chosen.value = name;
            };
            return (
              <button key={name} type="button" aria-pressed={name === chosen.value} onClick={choose}>
                {name}
              </button>
            );
          })}
        </fieldset>
        <h3 {...help("Latches")}>{t(WORDS.latches)}</h3>
        {PLANES.map((plane) => {
          const byte = planeByte(state.latches, plane);
          return (
            <p key={plane} class="dbg-latch" title={t(WORDS.plane(plane))}>
              <b class={tone(`latch ${plane}`, byte)}>{hex(byte)}</b> <Bits byte={byte} />
            </p>
          );
        })}
      </div>
      <table class="dbg-table">
        <tbody>
          {VGA_REGISTERS.filter(({ group }) => GROUPS[chosen.value].includes(group)).map((register) => {
            const { port, index, name } = register;
            const byte = register.value(state);
            return (
              <tr
                key={name}
                class={register === wanted ? "dbg-wanted" : undefined}
                ref={register === wanted ? reveal : undefined}
              >
                <td class="dbg-dim">{index === undefined ? hex(port) : `${hex(port)}.${hex(index)}`}</td>
                <th scope="row" {...help(name)}>
                  {name}
                </th>
                <td>
                  <b class={tone(name, byte)}>{hex(byte)}</b>
                </td>
                <td class="dbg-fields">
                  {name === "Bit Mask" ? <Bits byte={byte} /> : <Fields register={register} byte={byte} />}
                </td>
              </tr>
            );
          })}
        </tbody>
      </table>
    </div>
  );
}
