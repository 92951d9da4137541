/** The monitor with its controls, and keys for a touch screen. It is as wide as its parent. */

import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { CatalogueEntry } from "../../games/index.ts";
import type { Machine, Screen } from "../../machine/index.ts";
import { hasEnded, mount, type Player } from "../player/mount.ts";
import { playStateOf } from "../shared/play-state.ts";
import { language, volume } from "../shared/settings.ts";
import { pauseWhenLeft } from "./auto-pause.ts";
import { Controls } from "./controls.tsx";
import { setFullScreen } from "./full-screen.ts";
import { TouchKeys, touchScreen } from "./touch-keys.tsx";

/** For a program that the catalogue does not know. */
export const COMMON_KEYS = ["Left", "Right", "Up", "Down", "Enter", "Space", "Esc"];

export interface DeckProps {
  /** With none, the screen is dark and shows `children`. */
  machine: Machine | undefined;
  title: string;
  entry?: CatalogueEntry;
  startsPaused?: boolean;
  /** Whether a pause hides the picture of a game that asks for that. A shared frame is there to be seen. */
  coversInPause?: boolean;
  /** What "Save a picture" saves, if not the screen as it is. */
  picture?: Screen;
  /** Whether each new machine takes the keyboard. It does by default. */
  takesFocus?: boolean;
  onReset(): void;
  /** Without it there is no Debug button. */
  onDebug?(): void;
  /** The program has just ended or crashed. */
  onEnd?(): void;
  onPause?(paused: boolean): void;
  children?: ComponentChildren;
}

export function Deck(props: DeckProps): JSX.Element {
  const { machine, title, entry, onReset, onDebug, children } = props;
  const keys = entry?.touchKeys ?? COMMON_KEYS;
  const glass = useRef<HTMLDivElement>(null);
  const latest = useRef(props);
  latest.current = props;
  const last = useRef<Player | undefined>(undefined);
  const hadFocus = useRef(false);
  const [{ player, paused = false }, setState] = useState<{ player?: Player; paused?: boolean }>({});

  // A change of language mounts the same machine again, under its new name.
  useLayoutEffect(() => {
    if (!machine || !glass.current) return;
    const again = last.current?.pc === machine;
    let ended = hasEnded(machine) && (again || props.startsPaused);
    function onChange(changed: Player): void {
      setState({ player: changed, paused: changed.paused });
      latest.current.onPause?.(changed.paused);
      if (ended || !hasEnded(changed.pc)) return;
      ended = true;
      latest.current.onEnd?.();
    }
    const mounted = mount(glass.current, machine, {
      title,
      keys,
      onChange,
      language: language.value,
      mouse: entry?.mouse,
      volume: volume.peek(),
      paused: again ? last.current?.paused : props.startsPaused,
    });
    last.current = mounted;
    if (again ? hadFocus.current : props.takesFocus !== false) mounted.focus();
    const listening = new AbortController();
    pauseWhenLeft(mounted, listening.signal);
    onChange(mounted);
    return () => {
      listening.abort();
      hadFocus.current = glass.current?.contains(document.activeElement) ?? false;
      mounted.remove();
      setState({});
    };
  }, [machine, language.value]);

  useLayoutEffect(() => {
    if (player) player.volume = volume.value;
  }, [player, volume.value]);

  useLayoutEffect(() => () => void setFullScreen(false), []);

  const covered = paused && props.coversInPause && machine && playStateOf(machine).noPeeking;
  const lamp = !player ? "off" : hasEnded(player.pc) ? player.pc.status : paused ? "paused" : "running";
  return (
    <div class={touchScreen.value ? "deck touch" : "deck"} data-lamp={lamp}>
      <div class="monitor">
        <div class={covered ? "tube covered" : "tube"}>
          <div class={entry?.mouse ? "glass own-pointer" : "glass"} ref={glass} />
          {children}
        </div>
        <Controls
          player={player}
          picture={props.picture}
          paused={paused}
          onReset={onReset}
          onDebug={onDebug}
        />
      </div>
      {touchScreen.value && (
        <TouchKeys player={player} paused={paused} keys={keys} legend={entry?.keys ?? []} />
      )}
    </div>
  );
}
