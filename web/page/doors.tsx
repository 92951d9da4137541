/** The three things that the home page offers: to play, to write C and to learn. */

import type { ComponentChildren, JSX } from "preact";
import { EDITOR_ADDRESS } from "../shared/route.ts";
import { language, type Phrase, t } from "../shared/settings.ts";
import { Lettering } from "./lettering.tsx";
import { WORDS } from "./words.ts";

/** Colours of mode 12h. */
const INKS: Record<string, string> = {
  b: "#55f",
  g: "#5f5",
  c: "#5ff",
  r: "#f55",
  m: "#f5f",
  y: "#ff5",
  w: "#fff",
};

/** A letter to each cell. */
const WELL = ["", "    mmm", "     m", "", "c        g", "crr   y gg", "cbrr yyygb", "cbbb rrbbb"];

const BLOCKS = WELL.flatMap((row, y) =>
  [...row].map(
    (ink, x) =>
      INKS[ink] && (
        <rect key={`${x} ${y}`} x={x * 8 + 1} y={y * 8 + 1} width={7} height={7} fill={INKS[ink]} />
      ),
  ),
);

const LISTING = (
  <text fill={INKS.y} y={15}>
    <tspan x={4}>main()</tspan>
    <tspan x={4} dy={14} fill={INKS.w}>
      {"{"}
    </tspan>
    <tspan x={14} dy={14} fill={INKS.c}>
      draw();
    </tspan>
    <tspan x={4} dy={14} fill={INKS.w}>
      {"}"}
    </tspan>
  </text>
);

/** One pixel through its four planes. */
const PLANES = [INKS.b, INKS.g, INKS.r, INKS.w].map((ink, i) => (
  <g key={ink} transform={`translate(0 ${42 - i * 12})`}>
    <path d="M25 1h50L56 19H6z" fill="#000" stroke={ink} stroke-width={1.6} stroke-linejoin="round" />
    <path d="M36 10h11l-5 5H31z" fill={ink} />
  </g>
));

function Face({
  picture,
  title,
  says,
}: {
  picture: ComponentChildren;
  title: Phrase;
  says: Phrase;
}): JSX.Element {
  return (
    <>
      <svg viewBox="0 0 81 65" aria-hidden="true">
        {picture}
      </svg>
      {/* The machine's small font lacks some of the Chinese. */}
      <b>{language.value === "en" ? <Lettering text={title.en} /> : title.zh}</b> <span>{t(says)}</span>
    </>
  );
}

function showGames(): void {
  const shelf = document.querySelector(".shelf.games");
  shelf?.querySelector("a")?.focus({ preventScroll: true });
  shelf?.scrollIntoView({ behavior: matchMedia("(prefers-reduced-motion)").matches ? "auto" : "smooth" });
}

export function Doors(): JSX.Element {
  return (
    <nav class="doors" aria-label={t(WORDS.doors)}>
      <button type="button" onClick={showGames}>
        <Face picture={BLOCKS} title={WORDS.play} says={WORDS.playSays} />
      </button>
      <a href={EDITOR_ADDRESS}>
        <Face picture={LISTING} title={WORDS.editor} says={WORDS.writeSays} />
      </a>
      <a href="#/learn">
        <Face picture={PLANES} title={WORDS.learn} says={WORDS.learnSays} />
      </a>
    </nav>
  );
}
