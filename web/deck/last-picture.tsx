/** What a final closegraph() wiped, laid over the monitor. */

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Screen } from "../../machine/index.ts";
import { Display, sourceOf } from "../player/display.ts";
import { t } from "../shared/settings.ts";
import { WORDS } from "./words.ts";

export function LastPicture({ picture }: { picture: Screen }): JSX.Element {
  const host = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const display = new Display();
    display.draw(sourceOf(picture));
    host.current?.append(display.canvas);
    return () => display.remove();
  }, [picture]);
  return <div class="last-picture" role="img" aria-label={t(WORDS.lastPicture)} ref={host} />;
}
