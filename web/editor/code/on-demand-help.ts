/** Brings the help into CodeMirror when it is first wanted. Its keys work before then too. */

import { autocompletion } from "@codemirror/autocomplete";
import { Compartment, type Extension, Prec } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";
import { because, notify } from "../../shared/notices.ts";
import { SHARED_WORDS } from "../../shared/words.ts";
import type { commands, Host } from "../help/index.tsx";

export type HelpCommand = keyof typeof commands;

const KEYS: [string, HelpCommand][] = [
  ["F1", "explain"],
  // Turbo C's key for the word at the cursor.
  ["Ctrl-F1", "explain"],
  ["F12", "goToDefinition"],
  ["Mod-i", "tidyIndents"],
];

const slot = new Compartment();
const EMPTY: Extension = [];

export class OnDemandHelp {
  private readonly host: Host;

  constructor(host: Host) {
    this.host = host;
  }

  extension(): Extension {
    const prepare = (view: EditorView): void => {
      // A failure to load is ignored here. It is reported when the user first asks for help.
      if (slot.get(view.state) === EMPTY) this.install(view).catch(() => {});
    };
    const bindings = KEYS.map(([key, command]) => ({
      key,
      run: (view: EditorView): boolean => Boolean(this.run(view, command)),
    }));
    return [
      slot.of(EMPTY),
      // CodeMirror's own keys for the list would take Enter.
      autocompletion({ defaultKeymap: false }),
      Prec.high(keymap.of(bindings)),
      EditorView.updateListener.of(({ view }) => view.hasFocus && prepare(view)),
      // Ctrl+click goes to a definition, so it is Alt+click that adds a cursor.
      EditorView.clickAddsSelectionRange.of(({ altKey }) => altKey),
      EditorView.domEventHandlers({
        mousemove: (_, view) => prepare(view),
        click: ({ ctrlKey, metaKey }, view) =>
          void ((ctrlKey || metaKey) && this.run(view, "goToDefinition")),
      }),
    ];
  }

  async run(view: EditorView, command: HelpCommand): Promise<void> {
    const loaded = await this.install(view).catch((error) => {
      notify(because(SHARED_WORDS.cannotLoad, error), { kind: "problem" });
    });
    if (view.dom.isConnected) loaded?.[command](view);
  }

  private async install(view: EditorView): Promise<typeof commands> {
    const { helpFor, commands } = await import("../help/index.tsx");
    if (slot.get(view.state) === EMPTY) view.dispatch({ effects: slot.reconfigure(helpFor(this.host)) });
    return commands;
  }
}
