/** The help in the editor. It loads when the source is first pointed at or given the keyboard. */

import "./styles/entry.css";
import "./styles/tooltips.css";
import "./styles/window.css";
import type { Extension } from "@codemirror/state";
import { closeHoverTooltips, type EditorView, hoverTooltip, type Tooltip } from "@codemirror/view";
import { keepFocus } from "../../shared/keep-focus.ts";
import { t } from "../../shared/settings.ts";
import { Card, mounted } from "./card.tsx";
import { explain, goToDefinition, tidyIndents } from "./commands.ts";
import { complete, completion } from "./completion.tsx";
import { type Host, host, isLive, namesIn } from "./host.ts";
import { signature } from "./signature.tsx";
import { HELP_WORDS } from "./words.ts";

export type { Host };

function hover(view: EditorView, position: number): Tooltip | null {
  const { state } = view;
  const names = isLive(state) ? namesIn(state) : undefined;
  const word = names?.wordAt(position);
  const meanings = names?.meaningsAt(position) ?? [];
  if (!word || meanings.length === 0 || /^\s*#\s*include/.test(state.doc.lineAt(position).text)) return null;
  function onClick(): void {
    view.dispatch({ effects: closeHoverTooltips });
    view.focus();
    goToDefinition(view, position);
  }
  const action = (
    <button type="button" class="help-link" onMouseDown={keepFocus} onClick={onClick}>
      {t(meanings[0].file === "" ? HELP_WORDS.more : HELP_WORDS.definition)}
    </button>
  );
  return {
    pos: word.from,
    end: word.to,
    create: () => mounted(<Card state={state} meanings={meanings} action={action} />),
  };
}

const hovering = hoverTooltip(hover, { hideOnChange: true, hoverTime: 450 });

/** While a name's tooltip is up, the keys that it mentions are about that name and not the cursor's. */
const pointed = ({ state }: EditorView): number | undefined => state.field(hovering.active)[0]?.pos;

export const commands = {
  explain: (view: EditorView): void => explain(view, pointed(view)),
  goToDefinition: (view: EditorView): void => goToDefinition(view, pointed(view)),
  tidyIndents,
  complete,
};

export function helpFor(editor: Host): Extension {
  return [host.of(editor), completion, signature, hovering];
}
