/** The controls on the monitor's chin. */

import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { machineOf, type Screen } from "../../machine/index.ts";
import { hasEnded, type Player } from "../player/mount.ts";
import { KEYBOARD_NAME, keyboardShown, toggleKeyboard, useScreenKeyboard } from "../screen-keyboard/index.ts";
import { DEFAULT_VOLUME } from "../shared/preferences.ts";
import { setVolume, t, volume } from "../shared/settings.ts";
import { SHARED_WORDS } from "../shared/words.ts";
import { Control } from "./control.tsx";
import { fullScreen, setFullScreen } from "./full-screen.ts";
import { ShareMenu } from "./share-menu.tsx";
import { touchScreen } from "./touch-keys.tsx";
import { WORDS } from "./words.ts";

interface ControlsProps {
  player: Player | undefined;
  paused: boolean;
  picture: Screen | undefined;
  onReset(): void;
  onDebug: (() => void) | undefined;
}

function Volume({ onDone }: { onDone(): void }): JSX.Element {
  const beforeMute = useRef(DEFAULT_VOLUME);
  const muted = volume.value === 0;
  function toggle(): void {
    if (!muted) beforeMute.current = volume.value;
    setVolume(muted ? beforeMute.current : 0);
  }
  return (
    <div class="volume">
      <Control
        icon={muted ? "muted" : "sound"}
        label={WORDS.mute}
        iconOnly
        aria-pressed={muted}
        onClick={toggle}
      />
      <input
        type="range"
        max="1"
        step="0.05"
        value={volume.value}
        aria-label={t(WORDS.volume)}
        onInput={(event) => setVolume(event.currentTarget.valueAsNumber)}
        onPointerUp={onDone}
      />
    </div>
  );
}

export function Controls({ player, paused, picture, onReset, onDebug }: ControlsProps): JSX.Element {
  useScreenKeyboard({
    target: () => (player && !player.paused && !hasEnded(player.pc) ? machineOf(player.pc) : undefined),
    wake(): boolean {
      player?.resume();
      return player !== undefined && !hasEnded(player.pc);
    },
  });
  function togglePause(): void {
    if (!paused) player?.pause();
    else {
      player?.resume();
      player?.focus();
    }
  }
  function toggleFullScreen(): void {
    void setFullScreen(!fullScreen.value);
    player?.focus();
  }
  return (
    <fieldset class="chin" aria-label={t(WORDS.controls)}>
      <span class="lamp" />
      <Control
        icon={paused ? "play" : "pause"}
        label={paused ? WORDS.resume : WORDS.pause}
        class="control pause"
        disabled={!player}
        onClick={togglePause}
      />
      <Control icon="reset" label={WORDS.reset} disabled={!player} onClick={onReset} />
      <Volume onDone={() => player?.focus()} />
      <span class="focus-hint">
        <span>{t(SHARED_WORDS.clickToType)}</span>
      </span>
      {/* A touch screen has this button beside its text field. */}
      {!touchScreen.value && (
        <Control
          icon="keyboard"
          label={KEYBOARD_NAME}
          iconOnly
          aria-expanded={keyboardShown.value}
          onClick={toggleKeyboard}
        />
      )}
      {onDebug && <Control icon="debug" label={WORDS.debug} disabled={!player} onClick={onDebug} />}
      <ShareMenu picture={picture} machine={player && machineOf(player.pc)} onDone={() => player?.focus()} />
      <Control
        icon={fullScreen.value ? "shrink" : "expand"}
        label={WORDS.fullScreen}
        iconOnly
        aria-pressed={fullScreen.value}
        onClick={toggleFullScreen}
      />
    </fieldset>
  );
}
