/** The program that New starts with. */

import { EditorState } from "@codemirror/state";
import { hasMain } from "../../../compiler/index.ts";
import { STARTER } from "../project.ts";

/** At the end of what it draws, ready for Enter. */
export const STARTER_CURSOR = STARTER.indexOf("\n\n    getch");

export const isStarter = ({ doc }: EditorState): boolean =>
  doc.length === STARTER.length && doc.toString() === STARTER;

/** A whole program that is pasted into the untouched starter takes its place. */
export const pasteOverStarter = EditorState.transactionFilter.of((change) => {
  if (!change.isUserEvent("input.paste") || !isStarter(change.startState)) return change;
  let insert = "";
  change.changes.iterChanges((_from, _to, _newFrom, _newTo, text) => {
    insert = text.toString();
  });
  if (!hasMain(insert)) return change;
  return {
    changes: { from: 0, to: STARTER.length, insert },
    selection: { anchor: 0 },
    userEvent: "input.paste",
  };
});
