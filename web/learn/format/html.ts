import { colourLines } from "../../shared/c-syntax.ts";

export function asHtml(text: string): string {
  return text.replace(/[&<"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** C in colour, as the HTML of each line. */
export function colourC(source: string): string[] {
  return colourLines(source.split("\n")).map((pieces) =>
    pieces
      .map(({ text, kind }) => (kind ? `<span class="c-${kind}">${asHtml(text)}</span>` : asHtml(text)))
      .join(""),
  );
}
