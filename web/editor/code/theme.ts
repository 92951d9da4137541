/** The source's colours: Turbo C's yellow and white on blue, made easier on the eyes. */

import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { EditorView } from "@codemirror/view";
import { tags } from "@lezer/highlight";

const PAPER = "var(--paper)";
const RULE = "#27318a";

const colours = HighlightStyle.define([
  { tag: [tags.keyword, tags.standard(tags.typeName)], color: "#ffffff", fontWeight: "700" },
  { tag: [tags.processingInstruction, tags.special(tags.name), tags.meta], color: "#7ee89a" },
  { tag: [tags.string, tags.character, tags.escape], color: "#ffa9d4" },
  { tag: [tags.number, tags.bool, tags.null], color: "#7ae9f0" },
  { tag: [tags.operator, tags.punctuation], color: "#d3d9ff" },
  { tag: tags.comment, color: "#a3aee6" },
]);

const surfaces = EditorView.theme(
  {
    "&": { height: "100%", background: PAPER, color: "#ffe98a" },
    "&.cm-focused": { outline: "none" },
    ".cm-scroller": { fontFamily: "var(--mono)", lineHeight: "1.5", scrollbarColor: `#4450b5 ${PAPER}` },
    ".cm-content": { padding: "10px 0" },
    ".cm-cursor": { borderLeft: "2px solid #fff" },
    ".cm-gutters": { border: "none", background: PAPER, color: "#8590d6" },
    ".cm-lineNumbers .cm-gutterElement": { minWidth: "4ch" },
    ".cm-foldGutter span": { opacity: "0" },
    ".cm-gutters:hover .cm-foldGutter span": { opacity: "1" },
    ".cm-gutter-lint": { width: "1.2em", marginLeft: "-0.6em", pointerEvents: "none" },
    ".cm-lint-marker": { width: "0.8em", height: "0.8em", marginTop: "0.15em" },
    // A cross, since a red dot is a breakpoint.
    ".cm-lint-marker-error": {
      content: "normal",
      background: "var(--bad)",
      clipPath:
        "polygon(18% 0, 50% 32%, 82% 0, 100% 18%, 68% 50%, 100% 82%, 82% 100%, 50% 68%, 18% 100%, 0 82%, 32% 50%, 0 18%)",
    },
    ".cm-lintRange": {
      backgroundImage: "none !important",
      textDecorationSkipInk: "none",
      textUnderlineOffset: "3px",
    },
    ".cm-lintRange-error": { textDecoration: "underline wavy var(--bad)" },
    ".cm-lintRange-warning": { textDecoration: "underline wavy var(--caution)" },
    ".cm-activeLine": { background: "#ffffff0d" },
    ".cm-activeLineGutter": { background: "none", color: "#fff" },
    ".cm-selectionBackground, &.cm-focused > .cm-scroller > .cm-selectionLayer .cm-selectionBackground": {
      background: "#2b3aa8",
    },
    ".cm-selectionMatch": { background: RULE },
    "&.cm-focused .cm-matchingBracket": { background: RULE, outline: "1px solid #8590d6" },
    ".cm-placeholder": { color: "#a3aee6" },
    ".cm-foldPlaceholder": { border: "none", background: RULE, color: "#fff" },
    ".cm-panels, .cm-tooltip": { background: "var(--raised)", color: "var(--text)" },
    ".cm-panels": { zIndex: "1", fontFamily: "var(--sans)", fontSize: "17px" },
    ".cm-tooltip": { maxWidth: "min(60ch, 90vw)", fontFamily: "var(--sans)" },
  },
  { dark: true },
);

export const theme = [surfaces, syntaxHighlighting(colours)];
