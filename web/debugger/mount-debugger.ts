/** Opens the debugger on a machine with its whole past. It loads on demand. */

import { h, render } from "preact";
import type { Machine } from "../../machine/index.ts";
import { Controller } from "./controller.ts";
import { Layout } from "./layout.tsx";
import type { DebuggerOptions } from "./options.ts";
import { followSetup } from "./setup.ts";
import "./styles/index.css";

/** `close` gives back the live machine, unobserved. */
export function mountDebugger(element: HTMLElement, options: DebuggerOptions): { close(): Machine } {
  const control = new Controller(options.machine, options.onMachine);
  const stopReports = followSetup(control, options);
  const { bookmark = {} } = options;
  control.open(options.start, bookmark.frame);
  render(h(Layout, { control, title: options.title, onClose: options.onClose }), element);
  return {
    close(): Machine {
      bookmark.frame = control.session.inPast ? control.session.frame : undefined;
      stopReports();
      render(null, element);
      return control.close();
    },
  };
}
