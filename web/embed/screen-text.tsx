/** A text screen's rows again, large enough to read: beside the code, the picture has four pixels to a letter. */

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Controls } from "../editor/index.ts";

/** A machine does not tell of its writes, so it is polled, often enough to follow typing. */
const REFRESH_MS = 100;

export function ScreenText({ rows }: Pick<Controls, "rows">): JSX.Element | null {
  const [text, setText] = useState("");
  useEffect(() => {
    const timer = setInterval(() => setText(rows().join("\n").replace(/^\n+/, "").trimEnd()), REFRESH_MS);
    return () => clearInterval(timer);
  }, [rows]);
  if (!text) return null;
  // A screen reader has the screen's own text already.
  return (
    <div class="embed-text" aria-hidden="true" tabIndex={-1} translate={false}>
      <pre>{text}</pre>
    </div>
  );
}
