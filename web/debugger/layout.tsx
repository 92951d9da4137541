/** Where the panels go: the screen and the monitor on the left, and groups of tabs on the right. For C, the hardware's are put away at first. */

import { useSignal, useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { manualAt } from "../shared/route.ts";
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
import { SourcePanel } from "./panels/source.tsx";
import { StackPanel } from "./panels/stack.tsx";
import { TimersPanel } from "./panels/timers.tsx";
import { TracePanel } from "./panels/trace.tsx";
import { VariablesPanel } from "./panels/variables.tsx";
import { Tip } from "./parts/help.tsx";
import { Splitter } from "./parts/splitter.tsx";
import { type Tab, Tabs } from "./parts/tabs.tsx";
import { Scrubber } from "./scrubber.tsx";
import { listenForShortcuts } from "./shortcuts.ts";
import { StatusBar } from "./status-bar.tsx";
import { Transport } from "./transport.tsx";
import { WORDS } from "./words.ts";

const TRACE: Tab = { title: WORDS.trace, Panel: TracePanel, manual: "#/manual/debugger/trace" };
const PIXEL: Tab = { title: WORDS.pixel, Panel: PixelPanel, manual: "#/manual/debugger/pixel-history" };
const SOURCE: Tab = { title: WORDS.source, Panel: SourcePanel, manual: "#/manual/debugger/source" };
const VARIABLES: Tab = {
  title: WORDS.variables,
  Panel: VariablesPanel,
  manual: "#/manual/debugger/variables",
};
const STACK: Tab = { title: WORDS.stack, Panel: StackPanel, manual: "#/manual/debugger/call-stack" };
const BREAKPOINTS: Tab = {
  title: WORDS.breakpoints,
  Panel: BreakpointsPanel,
  manual: "#/manual/debugger/breakpoints",
};
const VIDEO: Tab[] = [
  { title: WORDS.registers, Panel: RegistersPanel, manual: "#/manual/debugger/registers" },
  { title: WORDS.planes, Panel: PlanesPanel, manual: "#/manual/debugger/planes" },
  { title: WORDS.palette, Panel: PalettePanel, manual: "#/manual/debugger/palette" },
  { title: WORDS.memory, Panel: MemoryPanel, manual: "#/manual/debugger/memory" },
];
const BOARD: Tab[] = [
  { title: WORDS.keyboard, Panel: KeyboardPanel, manual: "#/manual/debugger/keyboard" },
  { title: WORDS.timers, Panel: TimersPanel, manual: "#/manual/debugger/pit-and-pic" },
];
/** With this much height, the two kinds of device each get a group. */
const TALL = "(min-height: 900px)";

interface LayoutProps {
  control: Controller;
  title: string;
  onClose(): void;
}

export function Layout({ control, title, onClose }: LayoutProps): JSX.Element {
  const { hasSource, spot } = control;
  const wanted = spot && WORDS[spot.panel];
  const isTall = useSignal(matchMedia(TALL).matches);
  const inspector = useSignal(hasSource && wanted !== PIXEL.title ? VARIABLES : PIXEL);
  useSignalEffect(() => {
    if (control.pixel.value) inspector.value = PIXEL;
  });
  const calls = useSignal(STACK);
  useSignalEffect(() => {
    if (control.edited.value) calls.value = BREAKPOINTS;
  });
  const hardware = useSignal(!hasSource || [...VIDEO, ...BOARD].some(({ title }) => title === wanted));
  // A run does not go on unseen, under the manual.
  useLayoutEffect(
    () => manualAt.subscribe((at) => at !== undefined && control.mode.peek() !== "paused" && control.pause()),
    [control],
  );
  const board = hasSource ? BOARD : [...BOARD, BREAKPOINTS];
  useLayoutEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    listenForShortcuts(control, signal);
    const follow = ({ matches }: MediaQueryListEvent): void => {
      isTall.value = matches;
    };
    matchMedia(TALL).addEventListener("change", follow, { signal });
    return () => listening.abort();
  }, [control]);
  // On a phone the panels are one under the other.
  useLayoutEffect(() => {
    document.querySelector(".dbg-panel.dbg-wanted")?.scrollIntoView({ block: "nearest" });
  }, []);

  return (
    <section class={hasSource ? "dbg dbg-c" : "dbg"} aria-label={`${t(WORDS.debugger)}: ${title}`}>
      <Transport control={control} title={title} hardware={hardware} onClose={onClose} />
      <Scrubber control={control} />
      <div class="dbg-body">
        <div class="dbg-left">
          <ScreenPanel control={control} />
          <Splitter direction="rows" />
          <MonitorPanel control={control} onClose={onClose} />
        </div>
        <Splitter direction="columns" />
        <div class={hardware.value ? "dbg-right" : "dbg-right dbg-whole"}>
          <div class="dbg-upper">
            <Tabs control={control} tabs={hasSource ? [SOURCE, TRACE] : [TRACE]} />
            <Splitter direction="columns" />
            {hasSource ? (
              <div class="dbg-values">
                <Tabs control={control} tabs={[VARIABLES, PIXEL]} chosen={inspector} />
                <Splitter direction="rows" />
                <Tabs control={control} tabs={[STACK, BREAKPOINTS]} chosen={calls} />
              </div>
            ) : (
              <Tabs control={control} tabs={[PIXEL]} />
            )}
          </div>
          {hardware.value && <Splitter direction="rows" />}
          {hardware.value && (
            <div class="dbg-lower">
              <Tabs control={control} tabs={isTall.value ? VIDEO : [...VIDEO, ...board]} />
              {isTall.value && <Tabs control={control} tabs={board} />}
            </div>
          )}
        </div>
      </div>
      <StatusBar control={control} />
      <Tip />
    </section>
  );
}
