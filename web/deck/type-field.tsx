import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { machineOf } from "../../machine/index.ts";
import { typeText } from "../player/host-keyboard.ts";
import { isTypable } from "../player/key-map.ts";
import type { Player } from "../player/mount.ts";
import { KEYBOARD_NAME, keyboardShown, toggleKeyboard } from "../screen-keyboard/index.ts";
import { t } from "../shared/settings.ts";
import { WORDS } from "./words.ts";

/**
 * A field that brings up a phone's own keyboard. Such a keyboard edits text and reports no keys,
 * so each edit is typed into the machine as the Backspaces and characters that would make it.
 */
export function TypeField({ player }: { player: Player }): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const sent = useRef("");
  useLayoutEffect(() => field.current?.focus(), []);

  function send(text: string): void {
    player.resume();
    typeText(machineOf(player.pc), text);
  }

  function edit(value: string): void {
    const [before, now] = [sent.current, [...value].filter(isTypable).join("")];
    let kept = 0;
    while (kept < before.length && before[kept] === now[kept]) kept++;
    sent.current = now;
    send("\b".repeat(before.length - kept) + now.slice(kept));
  }

  function submit(event: Event): void {
    event.preventDefault();
    sent.current = "";
    if (field.current) field.current.value = "";
    send("\n");
  }

  /** A keyboard may report Enter as a key or only as the form's submission. */
  function keyDown(event: KeyboardEvent): void {
    if (event.key === "Enter" && !event.isComposing) submit(event);
    else if (event.key === "Backspace" && field.current?.value === "") send("\b");
  }

  return (
    <form class="type-field" onSubmit={submit}>
      <input
        ref={field}
        aria-label={t(WORDS.typeHere)}
        placeholder={t(WORDS.typeHere)}
        autocapitalize="off"
        autocomplete="off"
        spellcheck={false}
        enterkeyhint="enter"
        onInput={(event) => edit(event.currentTarget.value)}
        onKeyDown={keyDown}
      />
      <button type="button" class="button" aria-expanded={keyboardShown.value} onClick={toggleKeyboard}>
        {t(KEYBOARD_NAME)}
      </button>
    </form>
  );
}
