/** A point's place and colours, in words. */

import type { JSX } from "preact";
import { t } from "../../shared/settings.ts";
import type { Colour, Point, Reading } from "./sight.ts";
import { PIXEL_WORDS } from "./words.ts";

export function placeOf({ cell }: Reading, { x, y }: Point): string {
  return cell ? t(PIXEL_WORDS.cell(cell.column, cell.row)) : `x ${x}, y ${y}`;
}

/** A constant's name is given only where the program could write it to get this colour. */
function nameOf({ number, standard, css }: Colour): string {
  if (standard === undefined) return css;
  return t(standard === number ? PIXEL_WORDS.colour(number) : PIXEL_WORDS.shownAs(standard));
}

export function Swatch({ colour }: { colour: Colour }): JSX.Element {
  return <i class="pixels-swatch" style={{ background: colour.css }} />;
}

export function Colours({ colours }: { colours: Colour[] }): JSX.Element {
  return (
    <>
      {colours.map((colour, i) => (
        <span key={i}>
          <Swatch colour={colour} />
          {` ${colour.number} ${nameOf(colour)}`}
        </span>
      ))}
    </>
  );
}
