/** The page's icons, as strokes on a grid of 16. */

import type { JSX } from "preact";

const SPEAKER = "M2 6h2.5L8 3v10l-3.5-3H2z";

const PATHS = {
  pause: "M5.5 3v10M10.5 3v10",
  play: "M4.5 2.5v11L13 8z",
  reset: "M3.2 6A5.3 5.3 0 1 1 2.9 9.5M2.5 2.5v3.7h3.7",
  sound: `${SPEAKER}M10.7 6a3 3 0 0 1 0 4M12.7 4a6 6 0 0 1 0 8`,
  muted: `${SPEAKER}M11 6.2l3.6 3.6M14.6 6.2L11 9.8`,
  debug:
    "M5 6h6v4.5a3 3 0 0 1-6 0zM6 6V4.5a2 2 0 0 1 4 0V6M2 9h3M11 9h3M2.5 4.5L5 6.5M13.5 4.5L11 6.5M2.5 13.5L5.2 11.5M13.5 13.5l-2.7-2",
  share: "M8 10V2M5 4.7L8 2l3 2.7M3 8.5v5h10v-5",
  expand: "M2.5 6V2.5H6M10 2.5h3.5V6M13.5 10v3.5H10M6 13.5H2.5V10",
  shrink: "M6 2.5V6H2.5M13.5 6H10V2.5M10 13.5V10h3.5M2.5 10H6v3.5",
  keyboard: "M1.5 4h13v8.5h-13zM4 6.7h.01M6.7 6.7h.01M9.3 6.7h.01M12 6.7h.01M5 10h6",
  open: "M1.5 3h4.5l1.5 2h7v8h-13z",
  code: "M5 4.5L1.5 8 5 11.5M11 4.5L14.5 8 11 11.5M9 3l-2 10",
  menu: "M2.5 4h11M2.5 8h11M2.5 12h11",
  book: "M8 4C6.5 2.8 4 2.7 1.5 3v9.5c2.5-.3 5-.2 6.5 1 1.5-1.2 4-1.3 6.5-1V3C12 2.7 9.5 2.8 8 4v9.5",
  learn: "M8 2.5L1 6l7 3.5L15 6zM4 7.8v3.7c2 2 6 2 8 0V7.8M15 6v4",
  search: "M7 2a5 5 0 1 0 0 10A5 5 0 0 0 7 2M10.7 10.7L14 14",
  question:
    "M8 1.5a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13M6.2 6.3C6.3 4.2 9.8 4.2 9.8 6.4 9.8 7.7 8 7.7 8 9M8 11.4h.01",
  close: "M4 4l8 8M12 4l-8 8",
  Left: "M13 8H3M7 4L3 8l4 4",
  Right: "M3 8h10M9 4l4 4-4 4",
  Up: "M8 13V3M4 7l4-4 4 4",
  Down: "M8 3v10M4 9l4 4 4-4",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 16 16" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
