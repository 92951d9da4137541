/** A program's own few keys for the thumbs: arrows on the left, the rest on the right. */

import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { CatalogueEntry } from "../../games/index.ts";
import { type Machine, machineOf } from "../../machine/index.ts";
import { HeldKeys } from "../player/held-keys.ts";
import type { Player } from "../player/mount.ts";
import { Icon } from "../shared/icons.tsx";
import { keepFocus } from "../shared/keep-focus.ts";
import { t } from "../shared/settings.ts";
import { TypeField } from "./type-field.tsx";
import { WORDS } from "./words.ts";

const ARROWS = ["Up", "Left", "Down", "Right"] as const;

/** On a laptop with a touch screen, the keys come with the first touch. */
export const touchScreen = signal(matchMedia("(pointer: coarse)").matches);
window.addEventListener("pointerup", ({ pointerType }) => {
  if (pointerType === "touch") touchScreen.value = true;
});

interface TouchKeysProps {
  player: Player | undefined;
  paused: boolean;
  keys: string[];
  legend: CatalogueEntry["keys"];
}

/** What a key does, if the legend says: "S D" with "Faster, slower" gives S "Faster". */
function captionOf(key: string, legend: TouchKeysProps["legend"]): string | undefined {
  const row = legend.find(({ keys }) => keys.split(" ").includes(key));
  if (!row) return undefined;
  const names = row.keys.split(" ");
  const parts = t(row.does)
    .replace(/ ?[(（].*/, "")
    .split(/, |、/);
  return parts.length === names.length ? parts[names.indexOf(key)] : parts[0];
}

export function TouchKeys({ player, paused, keys, legend }: TouchKeysProps): JSX.Element {
  const [typing, setTyping] = useState(false);
  const target = (): Machine | undefined => (player && !player.paused ? machineOf(player.pc) : undefined);
  const held = useMemo(() => new HeldKeys(target), [player]);

  useLayoutEffect(() => {
    const releaseAll = (): void => held.releaseAll();
    window.addEventListener("blur", releaseAll);
    return () => {
      window.removeEventListener("blur", releaseAll);
      releaseAll();
    };
  }, [held, paused]);

  function press(holder: string, key: string): void {
    if (player?.paused) player.resume();
    else held.hold(holder, key);
  }

  function keyButton(key: string, face: JSX.Element): JSX.Element {
    const release = (event: PointerEvent): void => held.release(`finger ${event.pointerId}`);
    return (
      <button
        type="button"
        key={key}
        class="touch-key"
        data-key={key}
        onPointerDown={(event) => press(`finger ${event.pointerId}`, key)}
        onPointerUp={release}
        onPointerCancel={release}
        onPointerLeave={release}
        onMouseDown={keepFocus}
        onContextMenu={(event) => event.preventDefault()}
        onClick={({ detail }) => {
          // A screen reader or a switch clicks with no pointer.
          if (detail !== 0) return;
          press("click", key);
          held.release("click");
        }}
      >
        {face}
      </button>
    );
  }

  return (
    <>
      <fieldset class="touch-arrows" aria-label={t(WORDS.touchKeys)}>
        {ARROWS.filter((arrow) => keys.includes(arrow)).map((arrow) =>
          keyButton(
            arrow,
            <>
              <Icon name={arrow} />
              <span class="unseen">{arrow}</span>
            </>,
          ),
        )}
      </fieldset>
      <fieldset class="touch-others" aria-label={t(WORDS.touchKeys)}>
        {keys
          .filter((key) => !ARROWS.some((arrow) => arrow === key))
          .map((key) =>
            keyButton(
              key,
              <>
                <b>{key}</b> <small>{captionOf(key, legend)}</small>
              </>,
            ),
          )}
        <button
          type="button"
          class="touch-key plain"
          aria-expanded={typing}
          onClick={() => setTyping(!typing)}
        >
          <Icon name="keyboard" />
          <small>{t(WORDS.type)}</small>
        </button>
      </fieldset>
      {typing && player && <TypeField player={player} />}
    </>
  );
}
