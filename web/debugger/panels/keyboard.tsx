/** A key's way in: port 60h, the BIOS's ring and its shift flags. */

import type { JSX } from "preact";
import { hex, keyRing, shiftFlags } from "../../../tools/debug/index.ts";
import { t } from "../../shared/settings.ts";
import { useChanged } from "../parts/changed.ts";
import { help } from "../parts/help.tsx";
import type { PanelProps } from "../parts/tabs.tsx";
import { Flag } from "../parts/values.tsx";
import { WORDS } from "../words.ts";

const QUEUE_SHOWN = 12;

export function KeyboardPanel({ control }: PanelProps): JSX.Element {
  const { hardware } = control;
  const { output, outputFull, queue } = hardware.devices.keyboard.state;
  const changed = useChanged(control);
  return (
    <div class="dbg-keyboard">
      <h3 {...help("8042")}>8042</h3>
      <p>
        <span class="dbg-field" {...help("8042", "60h")}>
          60h <b class={changed("output", output) ? "dbg-changed" : ""}>{hex(output)}</b>
        </span>
        <Flag of="8042" name="Output Full" on={outputFull} />
        <span class="dbg-dim">
          {queue.length > 0 &&
            `← ${queue
              .slice(0, QUEUE_SHOWN)
              .map((byte) => hex(byte))
              .join(" ")}`}
        </span>
      </p>
      <h3 {...help("Key ring")}>{t(WORDS.keyRing)}</h3>
      <ol aria-label={t(WORDS.keyRing)}>
        {keyRing(hardware).map(({ offset, word, name, waiting, isHead, isTail }) => (
          <li key={offset} class={waiting ? "dbg-waiting" : ""}>
            <small>{hex(offset)}</small>
            <em {...((isHead || isTail) && help("Key ring", isHead ? "Head" : "Tail"))}>
              {[isHead && t(WORDS.head), isTail && t(WORDS.tail)].filter(Boolean).join("=")}
            </em>
            <b class={changed(offset, word) ? "dbg-changed" : ""}>{hex(word, 4)}</b>
            <span>{name}</span>
          </li>
        ))}
      </ol>
      <h3 {...help("Shift flags")}>{t(WORDS.shiftFlags)}</h3>
      <p>
        {shiftFlags(hardware).map(({ name, on }) => (
          <Flag key={name} of="Shift flags" name={name} on={on} />
        ))}
      </p>
    </div>
  );
}
