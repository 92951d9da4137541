/** The strip under the monitor that says who drew the clicked pixel, or how much the cursor's line drew. */

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Icon } from "../../shared/icons.tsx";
import { type Phrase, t } from "../../shared/settings.ts";
import { IconButton } from "../icon-button.tsx";
import type { Lights, Link } from "./lights.ts";
import { placeOf, Swatch } from "./reading.tsx";
import { readingAt, type Sight } from "./sight.ts";
import { PIXEL_WORDS } from "./words.ts";

function Chain({ lights, links }: { lights: Lights; links: Link[] }): JSX.Element {
  const namesFiles = links.some(({ file }) => file !== links[0].file);
  return (
    <>
      {links.map((link) => {
        const { role, file, text, now } = link;
        const place = namesFiles ? `${file}:${now}` : t(PIXEL_WORDS.line(now ?? 0));
        return (
          <span class="pixels-link" key={link}>
            {`${t(PIXEL_WORDS[role])} `}
            <button
              type="button"
              class={role}
              title={text}
              disabled={!now}
              onClick={() => lights.seek(link, true)}
            >
              <b>{now ? place : t(PIXEL_WORDS.gone)}</b> <code>{text}</code>
            </button>{" "}
          </span>
        );
      })}
    </>
  );
}

function hintOf({ clicks, paused }: Lights): Phrase {
  if (clicks.value !== "ask") return PIXEL_WORDS.pauseFirst;
  return paused.value ? PIXEL_WORDS.paused : PIXEL_WORDS.click;
}

function answerOf(lights: Lights, sight: Sight): JSX.Element | string | undefined {
  const [pixel, links, lines, lit] = [
    lights.pixel.value,
    lights.links.value,
    lights.lines.value,
    lights.lit.value,
  ];
  if (pixel) {
    const reading = readingAt(sight, pixel);
    return (
      <>
        <b class="pixels-place">
          {!reading.cell && <Swatch colour={reading.colours[0]} />} {placeOf(reading, pixel)}{" "}
        </b>
        {links?.length ? (
          <Chain lights={lights} links={links} />
        ) : (
          t(PIXEL_WORDS[links ? "nobody" : "tracing"])
        )}
      </>
    );
  }
  if (!lines || !lit?.count) return undefined;
  const { screen, cells } = sight;
  const size = cells ? (screen.width / cells.columns) * Math.floor(screen.height / cells.rows) : 1;
  return t(
    PIXEL_WORDS.drewPixels(lines.first, lines.last, Math.round(lit.count / size), cells !== undefined),
  );
}

export function PixelAnswer({ lights }: { lights: Lights }): JSX.Element | null {
  const sight = lights.sight.value;
  const strip = useRef<HTMLElement>(null);
  const isAnswered = lights.links.value !== undefined;
  // On a phone it may be below the window's edge.
  useLayoutEffect(() => {
    if (isAnswered) strip.current?.scrollIntoView({ block: "nearest" });
  }, [isAnswered, lights.pixel.value]);
  if (!sight) return null;
  const answer = answerOf(lights, sight);
  return (
    <section
      ref={strip}
      class={answer ? "pixels-answer lit" : "pixels-answer"}
      aria-label={t(PIXEL_WORDS.title)}
    >
      {!answer && <p>{t(hintOf(lights))}</p>}
      <p aria-live="polite">{answer}</p>
      {answer && (
        <IconButton label={PIXEL_WORDS.clear} onClick={() => lights.clear()}>
          <Icon name="close" />
        </IconButton>
      )}
    </section>
  );
}
