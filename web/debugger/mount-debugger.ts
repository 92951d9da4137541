/** Opens the debugger on a machine with its whole past. It loads on demand. */

import { h, render } from "preact";
import type { Machine } from "../../machine/index.ts";
import { Controller } from "./controller.ts";
import { Layout } from "./layout.tsx";
import "./styles/index.css";

export interface DebuggerOptions {
  machine: Machine;
  title: string;
  /** Told whenever another machine becomes the live one, as on a new branch of the run. */
  onMachine(machine: Machine): void;
  /** The user has asked to leave. */
  onClose(): void;
}

/** `close` gives back the live machine, unobserved. */
export function mountDebugger(element: HTMLElement, options: DebuggerOptions): { close(): Machine } {
  const control = new Controller(options.machine, options.onMachine);
  render(h(Layout, { control, title: options.title, onClose: options.onClose }), element);
  return {
    close(): Machine {
      render(null, element);
      return control.close();
    },
  };
}
