/** Compares a student's graphics with the reference's. docs/marking.md states these rules. */

import type { Screen } from "../../machine/index.ts";
import { plural } from "../formats/index.ts";
import { coloursOf, type Figure, figureOf, hasNear, Mark, REACH } from "./figure.ts";
import { boxOf, closeUpOf, guidesAmong, misplacement } from "./layout.ts";
import type { Indexed, Judgement } from "./verdict.ts";

/** More of an outline than this at two pixels from the other is a figure of another size or place. */
const MOST_TWO_OFF = 0.2;
/** Extra pixels that are a speck, such as a dot for a centre, and not a part. */
const SPECK = 4;
/** An outline with fewer of the reference's pixels than this has gaps. */
const LEAST_WHOLE = 0.85;

/** The colours of the difference, by their indices. The report's legend shows them too. */
export const SHADES = {
  none: [16, 18, 24],
  agrees: [92, 98, 112],
  near: [255, 208, 64],
  text: [188, 140, 255],
  missing: [64, 200, 255],
  extra: [255, 80, 80],
} as const;
type Shade = keyof typeof SHADES;

interface Graphics {
  screen: Screen;
  figure: Screen;
}

/** The reference is compared with every student, so it is taken apart only once. */
const references = new WeakMap<Screen, Figure>();

function referenceFigure(screen: Screen, width: number, height: number): Figure {
  const known = references.get(screen);
  if (known?.width === width && known.height === height) return known;
  const figure = figureOf(screen, width, height);
  references.set(screen, figure);
  return figure;
}

function isSamePicture(a: Screen, b: Screen): boolean {
  if (a.width !== b.width || a.height !== b.height) return false;
  const [first, second] = [coloursOf(a), coloursOf(b)];
  for (let at = 0; at < first.length; at++) if (first[at] !== second[at]) return false;
  return true;
}

/** The ink of `from`, by how far it is from any of `to`. An edge within an area needs an edge near it too. */
function strays(from: Figure, to: Figure): { one: number[]; two: number[]; far: number[] } {
  const [one, two, far]: number[][] = [[], [], []];
  for (const at of from.inked) {
    if (!hasNear(to, at, from.marks[at] & Mark.EDGE || Mark.INK, REACH)) far.push(at);
    else if (!to.marks[at]) (hasNear(to, at, Mark.INK, 1) ? one : two).push(at);
  }
  return { one, two, far };
}

/** A fill that leaks paints all but the shape. That is not the filled shape on another background. */
function unpainted(expected: Figure, actual: Figure, { indices, width }: Screen): number[] {
  if (expected.isPainted || !actual.isPainted || width !== actual.width) return [];
  const isInside = (at: number): boolean => actual.marks[at] === Mark.INK && expected.marks[at] === Mark.INK;
  return expected.inked.filter((at) => indices[at] === 0 && isInside(at));
}

function region(places: number[], width: number): string {
  const { left, top, right, bottom } = boxOf(places, width);
  return places.length === 1 ? `at (${left}, ${top})` : `within (${left}, ${top}) to (${right}, ${bottom})`;
}

/** The places, on a canvas, at which text has changed a screen. */
function textOn({ screen, figure }: Graphics, width: number): number[] {
  if (screen === figure) return [];
  const [shown, plain] = [coloursOf(screen), coloursOf(figure)];
  const places: number[] = [];
  for (let at = 0; at < shown.length; at++)
    if (shown[at] !== plain[at]) places.push(Math.floor(at / screen.width) * width + (at % screen.width));
  return places;
}

function colourAt(screen: Screen, at: number, width: number): number {
  return coloursOf(screen)[Math.floor(at / width) * screen.width + (at % width)];
}

/** Later layers cover earlier ones. */
function paint(width: number, height: number, layers: [Shade, number[]][]): Indexed {
  const names = Object.keys(SHADES);
  const indices = new Uint8Array(width * height);
  for (const [shade, places] of layers) {
    const index = names.indexOf(shade);
    // Faults are drawn two pixels wide and high, or a small picture would lose them.
    const brush = shade === "missing" || shade === "extra" ? [0, 1, width, width + 1] : [0];
    for (const at of places) {
      for (const offset of at % width < width - 1 ? brush : [0]) indices[at + offset] = index;
    }
  }
  return { width, height, indices, palette: Object.values(SHADES) };
}

export function comparePictures(reference: Graphics, student: Graphics): Judgement {
  const width = Math.max(reference.screen.width, student.screen.width);
  const height = Math.max(reference.screen.height, student.screen.height);
  // Where the reference draws nothing but text, that is the figure.
  const layer = referenceFigure(reference.figure, width, height).inked.length > 0 ? "figure" : "screen";
  const expected = referenceFigure(reference[layer], width, height);
  if (isSamePicture(reference.screen, student.screen))
    return { verdict: "same", why: "Every pixel is the reference's.", closeUp: closeUpOf(expected) };
  const actual = figureOf(student[layer], width, height);
  const [lacks, adds] = [strays(expected, actual), strays(actual, expected)];
  const guides = guidesAmong(adds.far, expected);
  const added = adds.far.filter((at) => !guides.has(at));
  const missing = [...lacks.far, ...unpainted(expected, actual, student[layer])].sort((a, b) => a - b);
  const outline = ({ inked, marks }: Figure): number => inked.filter((at) => marks[at] & Mark.EDGE).length;
  const isMoved = lacks.two.length > MOST_TWO_OFF * outline(expected);
  const isRecoloured = (at: number): boolean =>
    expected.marks[at] !== 0 && colourAt(reference[layer], at, width) !== colourAt(student[layer], at, width);
  const recoloured = actual.inked.filter(isRecoloured);
  const text = layer === "figure" ? textOn(student, width) : [];
  const difference = paint(width, height, [
    ["agrees", expected.inked],
    ["text", text],
    ["near", [...adds.one, ...adds.two, ...recoloured]],
    ["missing", isMoved ? [...missing, ...lacks.two] : missing],
    ["extra", isMoved ? [...added, ...adds.two] : added],
    // Where a part is missing, long lines may be that part in the wrong place.
    [missing.length > 0 ? "extra" : "near", [...guides]],
  ]);
  const sizeOf = ({ screen }: Graphics): string => `${screen.width}x${screen.height}`;
  const size =
    sizeOf(student) !== sizeOf(reference) && `the screen is ${sizeOf(student)}, not ${sizeOf(reference)}`;
  const extra = added.length > 0 && `${plural(added.length, "extra pixel")} ${region(added, width)}`;

  if (missing.length > 0 || added.length > SPECK || isMoved) {
    const closeUp = size ? undefined : closeUpOf(expected, actual);
    const misplaced = misplacement(
      expected,
      actual,
      actual.inked.filter((at) => !guides.has(at)),
    );
    if (misplaced) {
      const why = sentence("The figure has the right shape, but not the right place", [
        `it is ${misplaced}`,
        size,
      ]);
      return { verdict: "different", why, difference, closeUp };
    }
    const faults = [
      missing.length > 0 && `it lacks ${plural(missing.length, "pixel")} ${region(missing, width)}`,
      extra && `it has ${extra}`,
      missing.length === 0 && isMoved && `it is two pixels off ${region(lacks.two, width)}`,
      size,
    ];
    const start =
      missing.length > 0 || isMoved ? "The figure is wrong" : "The whole figure is there, and more";
    const why = actual.inked.length === 0 ? "It draws no figure." : sentence(start, faults);
    return { verdict: "different", why, difference, closeUp };
  }
  const off = Math.max(adds.one.length + adds.two.length, lacks.one.length + lacks.two.length);
  const theirText = layer === "figure" ? textOn(reference, width) : [];
  const hasOtherText = text.length !== theirText.length || text.some((at, i) => at !== theirText[i]);
  // Only clrscr() covers so much.
  const isGreyed = text.length > (width * height) / 2;
  const remarks = [
    off > 0 &&
      `it is ${adds.two.length + lacks.two.length > 0 ? "a pixel or two" : "a pixel"} off in ${plural(off, "place")}`,
    outline(actual) < LEAST_WHOLE * outline(expected) && "its lines are thinner or have gaps",
    recoloured.length > 0 && `it has another colour in ${plural(recoloured.length, "pixel")}`,
    (actual.background !== expected.background || isGreyed) && "its background has another colour",
    guides.size > 0 && "it has axes or a frame",
    extra && `it has ${extra}`,
    hasOtherText &&
      !isGreyed &&
      (theirText.length === 0 ? "it has prompts or captions" : "its text is not the reference's"),
    size,
  ];
  const why = sentence(
    "The figure is right",
    remarks.some(Boolean) ? remarks : ["its text has another colour"],
  );
  return { verdict: "close", why, difference, closeUp: size ? undefined : closeUpOf(expected) };
}

function sentence(start: string, clauses: (string | false)[]): string {
  return `${start}: ${clauses.filter(Boolean).join("; ")}.`;
}
