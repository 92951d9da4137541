/** Whatever takes the keyboard from a game in play pauses it. The manual pauses any program. */

import { machineOf } from "../../machine/index.ts";
import type { Player } from "../player/mount.ts";
import { playStateOf } from "../shared/play-state.ts";
import { manualAt } from "../shared/route.ts";

/** The on-screen keyboard does, and all of the deck but for the controls on the monitor's chin. */
function givesKeys(element: Element): boolean {
  return element.closest(".deck, .dock") !== null && !element.closest(".chin");
}

export function pauseWhenLeft(player: Player, signal: AbortSignal): void {
  function pause(): void {
    const { inPlay, paused } = playStateOf(machineOf(player.pc));
    if (inPlay && !paused) player.pause();
  }
  function focusGoesTo(target: EventTarget | null): void {
    if (!(target instanceof Element && givesKeys(target))) pause();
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

  // A game waits for a key afterwards, as it does after any pause. All else goes on by itself.
  let goesOn = false;
  function followManual(isOpen: boolean): void {
    if (isOpen) {
      goesOn ||= !player.paused && !playStateOf(machineOf(player.pc)).inPlay;
      if (goesOn) player.pause();
      else pause();
    } else if (goesOn) player.resume();
    goesOn &&= isOpen;
  }
  signal.addEventListener(
    "abort",
    manualAt.subscribe((at) => followManual(at !== undefined)),
  );
}
