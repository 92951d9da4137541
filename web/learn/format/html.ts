import { escapeHtml } from "../../../tools/formats/index.ts";
import { colourLines } from "../../shared/c-syntax.ts";

/** C in colour, as the HTML of each line. */
export function colourC(source: string): string[] {
  return colourLines(source.split("\n")).map((pieces) =>
    pieces
      .map(({ text, kind }) =>
        kind ? `<span class="c-${kind}">${escapeHtml(text)}</span>` : escapeHtml(text),
      )
      .join(""),
  );
}
