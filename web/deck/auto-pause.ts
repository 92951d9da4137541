/** Whatever takes the keyboard from a game in play pauses it. */

import { machineOf } from "../../machine/index.ts";
import type { Player } from "../player/mount.ts";
import { playStateOf } from "../shared/play-state.ts";

export function pauseWhenLeft(player: Player, deck: Element, signal: AbortSignal): void {
  function pause(): void {
    const { inPlay, paused } = playStateOf(machineOf(player.pc));
    if (inPlay && !paused) player.pause();
  }
  /** All of the deck gives the game keys, but for the controls on the monitor's chin. */
  function focusGoesTo(target: EventTarget | null): void {
    if (!(target instanceof Element && deck.contains(target)) || target.closest(".chin")) pause();
  }
  function pauseIfHidden(): void {
    if (document.hidden) pause();
  }
  // The keys on a touch screen work with the focus nowhere, so its arrival counts as well as its leaving.
  document.addEventListener("focusin", ({ target }) => focusGoesTo(target), { signal });
  document.addEventListener("focusout", ({ relatedTarget }) => focusGoesTo(relatedTarget), { signal });
  document.addEventListener("visibilitychange", pauseIfHidden, { signal });
  window.addEventListener("blur", pause, { signal });
  pauseIfHidden();
}
