/** Where the panels go: the screen and the monitor on the left, and groups of tabs on the right. */

import { useSignal, useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { t } from "../shared/settings.ts";
import type { Controller } from "./controller.ts";
import { BreakpointsPanel } from "./panels/breakpoints.tsx";
import { KeyboardPanel } from "./panels/keyboard.tsx";
import { MemoryPanel } from "./panels/memory.tsx";
import { MonitorPanel } from "./panels/monitor.tsx";
import { PalettePanel } from "./panels/palette.tsx";
import { PixelPanel } from "./panels/pixel.tsx";
import { PlanesPanel } from "./panels/planes.tsx";
import { RegistersPanel } from "./panels/registers.tsx";
import { ScreenPanel } from "./panels/screen.tsx";
import { SourcePanel, VariablesPanel } from "./panels/source.tsx";
import { TimersPanel } from "./panels/timers.tsx";
import { TracePanel } from "./panels/trace.tsx";
import { Splitter } from "./parts/splitter.tsx";
import { type Tab, Tabs } from "./parts/tabs.tsx";
import { Scrubber } from "./scrubber.tsx";
import { listenForShortcuts } from "./shortcuts.ts";
import { StatusBar } from "./status-bar.tsx";
import { Transport } from "./transport.tsx";
import { WORDS } from "./words.ts";

const TRACE: Tab = { title: WORDS.trace, Panel: TracePanel };
const PIXEL: Tab = { title: WORDS.pixel, Panel: PixelPanel };
const SOURCE: Tab = { title: WORDS.source, Panel: SourcePanel };
const VARIABLES: Tab = { title: WORDS.variables, Panel: VariablesPanel };
const VIDEO: Tab[] = [
  { title: WORDS.registers, Panel: RegistersPanel },
  { title: WORDS.planes, Panel: PlanesPanel },
  { title: WORDS.palette, Panel: PalettePanel },
  { title: WORDS.memory, Panel: MemoryPanel },
];
const BOARD: Tab[] = [
  { title: WORDS.keyboard, Panel: KeyboardPanel },
  { title: WORDS.timers, Panel: TimersPanel },
  { title: WORDS.breakpoints, Panel: BreakpointsPanel },
];
/** With this much height, the two kinds of device each get a group. */
const TALL = "(min-height: 900px)";

interface LayoutProps {
  control: Controller;
  title: string;
  onClose(): void;
}

export function Layout({ control, title, onClose }: LayoutProps): JSX.Element {
  const { hasSource } = control;
  const isTall = useSignal(matchMedia(TALL).matches);
  const inspector = useSignal(hasSource ? VARIABLES : PIXEL);
  useSignalEffect(() => {
    if (control.pixel.value) inspector.value = PIXEL;
  });
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    listenForShortcuts(control, signal);
    const follow = ({ matches }: MediaQueryListEvent): void => {
      isTall.value = matches;
    };
    matchMedia(TALL).addEventListener("change", follow, { signal });
    return () => listening.abort();
  }, [control]);

  return (
    <section class={hasSource ? "dbg dbg-c" : "dbg"} aria-label={`${t(WORDS.debugger)}: ${title}`}>
      <Transport control={control} title={title} onClose={onClose} />
      <Scrubber control={control} />
      <div class="dbg-body">
        <div class="dbg-left">
          <ScreenPanel control={control} />
          <Splitter direction="rows" />
          <MonitorPanel control={control} onClose={onClose} />
        </div>
        <Splitter direction="columns" />
        <div class="dbg-right">
          <div class="dbg-upper">
            <Tabs control={control} tabs={hasSource ? [SOURCE, TRACE] : [TRACE]} />
            <Splitter direction="columns" />
            <Tabs control={control} tabs={hasSource ? [VARIABLES, PIXEL] : [PIXEL]} chosen={inspector} />
          </div>
          <Splitter direction="rows" />
          <div class="dbg-lower">
            <Tabs control={control} tabs={isTall.value ? VIDEO : [...VIDEO, ...BOARD]} />
            {isTall.value && <Tabs control={control} tabs={BOARD} />}
          </div>
        </div>
      </div>
      <StatusBar control={control} />
    </section>
  );
}
