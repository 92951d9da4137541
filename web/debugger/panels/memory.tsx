/** The whole megabyte in hex. Looking at video memory here does not load the latches. */

import { useSignal } from "@preact/signals";
import type { JSX, TargetedSubmitEvent } from "preact";
import { CP437, Memory } from "../../../machine/index.ts";
import { farAddress, hex, parseAddress, UserError } from "../../../tools/debug/index.ts";
import { t } from "../../shared/settings.ts";
import { useChanged } from "../parts/changed.ts";
import { Rows } from "../parts/rows.tsx";
import type { PanelProps } from "../parts/tabs.tsx";
import { WORDS } from "../words.ts";

const COLUMNS = Array.from({ length: 16 }, (_, column) => column);
const PLACES = {
  Vectors: 0,
  "BIOS data": 0x400,
  Program: Memory.PROGRAM,
  Graphics: Memory.VIDEO,
  Text: 0xb8000,
};

export function MemoryPanel({ control }: PanelProps): JSX.Element {
  const { hardware } = control;
  const wanted = useSignal({ address: control.spot?.address ?? PLACES["BIOS data"] });
  const problem = useSignal("");
  const changed = useChanged(control);

  function goTo(address: number): void {
    wanted.value = { address };
    problem.value = "";
  }

  function submit(event: TargetedSubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    try {
      goTo(parseAddress(String(new FormData(event.currentTarget).get("address")).trim()).linear);
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      problem.value = error.message;
    }
  }

  function drawRow(row: number): JSX.Element {
    const start = row * COLUMNS.length;
    const bytes = COLUMNS.map((column) => hardware.inspect(start + column));
    return (
      <>
        <span class="dbg-dim">{farAddress(start)}</span>
        <span class="dbg-bytes">
          {bytes.map((byte, column) => (
            <span
              key={column}
              class={changed(start + column, byte) ? "dbg-changed" : byte === 0 ? "dbg-zero" : ""}
            >
              {hex(byte)}
            </span>
          ))}
        </span>
        <span class="dbg-dim">{bytes.map((byte) => (byte < 0x20 ? "·" : CP437[byte])).join("")}</span>
      </>
    );
  }

  return (
    <div class="dbg-column">
      <form class="dbg-bar" onSubmit={submit}>
        <input
          name="address"
          class="dbg-address"
          aria-label={t(WORDS.address)}
          placeholder="0040:001E"
          spellcheck={false}
          autocomplete="off"
        />
        {Object.entries(PLACES).map(([name, address]) => (
          <button key={name} type="button" class="dbg-tool dbg-text" onClick={() => goTo(address)}>
            {name}
          </button>
        ))}
        <span class="dbg-problem" role="alert">
          {problem.value}
        </span>
      </form>
      <Rows
        label={t(WORDS.memory)}
        count={Memory.END / COLUMNS.length}
        current={wanted.value.address >> 4}
        toTop={wanted.value}
        row={drawRow}
        rowClass={() => "dbg-dump"}
      />
    </div>
  );
}
