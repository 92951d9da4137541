import type { ComponentProps, JSX } from "preact";
import { Icon, type IconName } from "../shared/icons.tsx";
import { keepFocus } from "../shared/keep-focus.ts";
import { type Phrase, t } from "../shared/settings.ts";

type ControlProps = Omit<ComponentProps<"button">, "icon" | "label"> & {
  icon: IconName;
  label: Phrase;
  iconOnly?: boolean;
};

/** A button on the monitor. */
export function Control({ icon, label, iconOnly, ...button }: ControlProps): JSX.Element {
  return (
    <button
      type="button"
      class="control"
      title={t(label)}
      aria-label={t(label)}
      onMouseDown={keepFocus}
      {...button}
    >
      <Icon name={icon} />
      {!iconOnly && <span class="control-label">{t(label)}</span>}
    </button>
  );
}
