/** The monitor, in a terminal. */

import { type Signal, useSignal } from "@preact/signals";
import { FitAddon } from "@xterm/addon-fit";
import { Terminal } from "@xterm/xterm";
import { ManualLink } from "../../shared/manual-link.tsx";
import "@xterm/xterm/css/xterm.css";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { LineEditor, Monitor, PROMPT, printable, type Work } from "../../../tools/debug/index.ts";
import { language, t } from "../../shared/settings.ts";
import type { Controller } from "../controller.ts";
import { token } from "../parts/drawing.tsx";
import type { PanelProps } from "../parts/tabs.tsx";
import { WORDS } from "../words.ts";

/** The select-graphic-rendition codes of each kind of line. */
const TONES = { plain: "0", error: "31", command: "33", hint: "90" };
/** Room for the longest history of a pixel. */
const SCROLLBACK = 12_000;
/** Screen readers get the end of the last answer. xterm's own mode for them would ignore on-screen keyboards. */
const SPOKEN_LINES = 40;

function openTerminal(
  element: HTMLElement,
  control: Controller,
  spoken: Signal<string[]>,
  onClose: () => void,
): () => void {
  const terminal = new Terminal({
    fontFamily: token("--mono"),
    fontSize: 12,
    lineHeight: 1.15,
    scrollback: SCROLLBACK,
    theme: {
      background: token("--well"),
      foreground: token("--text"),
      cursor: token("--accent"),
      red: token("--bad"),
      yellow: token("--accent"),
      brightBlack: token("--dim"),
      scrollbarSliderBackground: token("--raised"),
      selectionBackground: token("--line"),
    },
  });
  function print(line: string, tone: keyof typeof TONES): void {
    editor.print(`\x1b[${TONES[tone]}m${line}\x1b[0m`);
    spoken.value = tone === "command" ? [] : [...spoken.peek().slice(1 - SPOKEN_LINES), line];
  }
  const monitor = new Monitor(control.session, {
    print,
    // Not from inside the work that is running the command.
    quit: () => queueMicrotask(onClose),
    run: (report) =>
      queueMicrotask(() =>
        control.run((stop) => {
          report(stop);
          editor.draw();
          // The screen had the keys while the program ran.
          terminal.focus();
        }),
      ),
    language: () => language.peek(),
    pause: () => control.halt(),
  });

  function* execute(line: string): Work {
    print(PROMPT + printable(line), "command");
    control.message.value = undefined;
    yield* monitor.execute(line);
    editor.draw();
  }

  const editor = new LineEditor({
    write: (text) => terminal.write(text),
    columns: () => terminal.cols,
    submit: (line) =>
      control.add({ label: WORDS.working, start: () => execute(line), cancelled: () => editor.draw() }),
    interrupt: () => control.pause(),
  });
  const fit = new FitAddon();
  const resizing = new ResizeObserver(() => fit.fit());
  terminal.loadAddon(fit);
  terminal.open(element);
  fit.fit();
  resizing.observe(element);
  terminal.textarea?.setAttribute("aria-label", t(WORDS.monitor));
  terminal.onData((data) => editor.input(data));
  // What the terminal declines is the browser's: leaving by Tab, copying and pasting, and its function keys.
  terminal.attachCustomKeyEventHandler(({ key, shiftKey, ctrlKey }) => {
    if (key === "Tab") return !shiftKey && !editor.isEmpty;
    return !/^F\d/.test(key) && !(ctrlKey && (key === "v" || (key === "c" && terminal.hasSelection())));
  });
  print(t(WORDS.monitorHint), "hint");
  editor.draw();
  return () => {
    resizing.disconnect();
    terminal.dispose();
  };
}

export function MonitorPanel({ control, onClose }: PanelProps & { onClose(): void }): JSX.Element {
  const ref = useRef<HTMLDivElement>(null);
  const spoken = useSignal<string[]>([]);
  useLayoutEffect(
    () => (ref.current ? openTerminal(ref.current, control, spoken, onClose) : undefined),
    [control],
  );
  return (
    <div class="dbg-panel dbg-terminal">
      <h2 class="dbg-head">{t(WORDS.monitor)}</h2>
      <ManualLink href="#/manual/debugger/the-monitor" about={t(WORDS.monitor)} />
      <div ref={ref} class="dbg-prompt" />
      <p class="unseen" role="log">
        {spoken.value.join("\n")}
      </p>
    </div>
  );
}
