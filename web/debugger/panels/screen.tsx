/** The screen, under a bar that chooses what of it to show and how large. */

import { type Signal, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { hex } from "../../../tools/debug/index.ts";
import { hasEnded } from "../../player/mount.ts";
import {
  KEYBOARD_NAME,
  keyboardShown,
  toggleKeyboard,
  useScreenKeyboard,
} from "../../screen-keyboard/index.ts";
import { Icon } from "../../shared/icons.tsx";
import { keepFocus } from "../../shared/keep-focus.ts";
import { ManualLink } from "../../shared/manual-link.tsx";
import { t } from "../../shared/settings.ts";
import type { Pixel } from "../controller.ts";
import type { PanelProps } from "../parts/tabs.tsx";
import { Tool } from "../parts/tool.tsx";
import { Swatch } from "../parts/values.tsx";
import { WORDS } from "../words.ts";
import { type Framing, type Layer, MAX_ZOOM, Viewport, viewWith } from "./viewport.tsx";

const LAYERS: Layer[] = ["picture", "changes", 0, 1, 2, 3];
const MIDDLE = { x: 0.5, y: 0.5 };

/** The pixel under the pointer, or else the size of the picture and how much of it has changed. */
function Readout({ control, hover }: PanelProps & { hover: Signal<Pixel | undefined> }): JSX.Element {
  const pixel = control.mode.value === "paused" ? hover.value : undefined;
  const { width, height, indices, words, rgba } = control.screen.value;
  const at = pixel ? pixel.y * width + pixel.x : 0;
  const value = words ? `${hex(words[at] ?? 0, 4)}h` : indices[at];
  if (pixel && value !== undefined) {
    return (
      <p class="dbg-readout">
        {pixel.x}, {pixel.y} <Swatch colour={[rgba[at * 4], rgba[at * 4 + 1], rgba[at * 4 + 2]]} /> {value}
      </p>
    );
  }
  let changed = 0;
  for (const flag of control.changes.value ?? []) changed += flag;
  return (
    <p class="dbg-readout">
      <span class="dbg-size">{`${width}×${height} · `}</span>
      {t(WORDS.changed(changed))}
    </p>
  );
}

export function ScreenPanel({ control }: PanelProps): JSX.Element {
  const layer = useSignal<Layer>("picture");
  const view = useSignal<Framing>({ zoom: 1, x: 0, y: 0 });
  const hover = useSignal<Pixel | undefined>(undefined);
  const { zoom, x, y } = view.value;
  useScreenKeyboard({
    target: () => control.inputTarget(),
    wake(): boolean {
      if (hasEnded(control.now.machine)) return false;
      if (control.mode.peek() !== "running") control.run();
      return true;
    },
  });

  /** Around the pixel that was picked, if one was. */
  function zoomTo(wanted: number): void {
    const pixel = control.pixel.peek();
    const { width, height } = control.session.cursor.hardware.vga.size();
    const point = pixel
      ? { x: pixel.x / width, y: pixel.y / height }
      : { x: x + 0.5 / zoom, y: y + 0.5 / zoom };
    view.value = viewWith(wanted, point, MIDDLE);
  }

  return (
    <div class="dbg-panel dbg-screen-panel">
      <div class="dbg-head">
        <fieldset aria-label={t(WORDS.show)}>
          {LAYERS.map((each) => {
            const name = t(typeof each === "number" ? WORDS.plane(each) : WORDS[each]);
            const choose = (): void => {
              layer.value = each;
            };
            return (
              <button
                key={each}
                type="button"
                aria-label={name}
                title={name}
                aria-pressed={layer.value === each}
                onClick={choose}
              >
                {typeof each === "number" ? each : name}
              </button>
            );
          })}
        </fieldset>
        <Readout control={control} hover={hover} />
        <button
          type="button"
          class="dbg-tool dbg-bare"
          title={t(KEYBOARD_NAME)}
          aria-label={t(KEYBOARD_NAME)}
          aria-expanded={keyboardShown.value}
          onMouseDown={keepFocus}
          onClick={toggleKeyboard}
        >
          <Icon name="keyboard" />
        </button>
        <Tool icon="minus" label={WORDS.zoomOut} disabled={zoom === 1} onClick={() => zoomTo(zoom / 2)} />
        <button type="button" class="dbg-tool dbg-zoom" title={t(WORDS.zoomFit)} onClick={() => zoomTo(1)}>
          {zoom}×
        </button>
        <Tool
          icon="plus"
          label={WORDS.zoomIn}
          disabled={zoom === MAX_ZOOM}
          onClick={() => zoomTo(zoom * 2)}
        />
      </div>
      <ManualLink href="#/manual/debugger/screen" about={t({ en: "Screen", zh: "屏幕" })} />
      <Viewport control={control} layer={layer} view={view} hover={hover} />
    </div>
  );
}
