/** The bytes, switches and fields that the diagram is made of. */

import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";
import { hex } from "../../../tools/debug/index.ts";
import { t } from "../../shared/settings.ts";
import type { Pixel } from "./bench.ts";
import { WORDS } from "./words.ts";

const PLANES = [0, 1, 2, 3];
/** As they lie on the screen: the highest is the leftmost pixel. */
const BITS = [7, 6, 5, 4, 3, 2, 1, 0];

const bitOf = (byte: number, bit: number): number => (byte >> bit) & 1;

export interface Setting {
  name: string;
  value: number;
  onChange(value: number): void;
}

/** A byte to look at. The bits of `latched` have come from the latch. */
export function Byte({ value, latched = 0 }: { value: number; latched?: number }): JSX.Element {
  return (
    <span class="path-byte" role="img" aria-label={`${hex(value)}h`}>
      {BITS.map((bit) => (
        <i key={bit} data-bit={bitOf(value, bit)} data-latched={bitOf(latched, bit)} />
      ))}
    </span>
  );
}

export function Switch({ name, value, onChange, bit }: Setting & { bit: number }): JSX.Element {
  return (
    <button
      type="button"
      class="path-switch"
      aria-label={name}
      aria-pressed={bitOf(value, bit) === 1}
      onClick={() => onChange(value ^ (1 << bit))}
    >
      {bitOf(value, bit)}
    </button>
  );
}

/** What is typed stays as it is until the field is left, so that half a number does no harm. */
export function HexField({ name, value, onChange }: Setting): JSX.Element {
  return (
    <input
      class="path-hex"
      aria-label={`${name}, ${t(WORDS.hex)}`}
      maxLength={2}
      autocomplete="off"
      spellcheck={false}
      ref={(field) => {
        if (field && field !== document.activeElement) field.value = hex(value);
      }}
      onFocus={({ currentTarget }) => currentTarget.select()}
      onInput={({ currentTarget: field }) => {
        field.value = field.value.replace(/[^\da-f]/gi, "");
        if (field.value) onChange(Number.parseInt(field.value, 16));
      }}
      onBlur={({ currentTarget }) => {
        currentTarget.value = hex(value);
      }}
    />
  );
}

/** A byte to change, by the bit or in hex. */
export function ByteSetting(setting: Setting): JSX.Element {
  return (
    <span class="path-bits">
      {BITS.map((bit) => (
        <Switch key={bit} {...setting} name={`${setting.name}, ${t(WORDS.bit(bit))}`} bit={bit} />
      ))}
      <HexField {...setting} />
    </span>
  );
}

export function Choice({ name, value, onChange, options }: Setting & { options: string[] }): JSX.Element {
  const group = useId();
  return (
    <span class="path-choice" role="radiogroup" aria-label={name}>
      {options.map((option, i) => (
        <label key={option}>
          <input type="radio" name={group} checked={i === value} onChange={() => onChange(i)} />
          <span>{option}</span>
        </label>
      ))}
    </span>
  );
}

/** One thing for each plane, in that plane's column. */
export function Lanes({
  label,
  each,
}: {
  label?: string;
  each(plane: number): ComponentChildren;
}): JSX.Element {
  return (
    <div class="path-lanes">
      <small>{label}</small>
      {PLANES.map((plane) => (
        <span key={plane} data-plane={plane}>
          {each(plane)}
        </span>
      ))}
    </div>
  );
}

export function Pixels({ label, pixels }: { label: string; pixels: Pixel[] }): JSX.Element {
  return (
    <div class="path-pixels">
      <small>{label}</small>
      {pixels.map(({ colour, looks }, x) => (
        <span key={x}>
          <i style={{ background: looks }} />
          {colour}{" "}
        </span>
      ))}
    </div>
  );
}
