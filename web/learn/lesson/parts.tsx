import type { JSX } from "preact";

/** HTML that the page itself has made, from a lesson's Markdown or from escaped C. Nothing that a user wrote comes here. */
export function Html({ html }: { html: string }): JSX.Element {
  return <div class="learn-html" dangerouslySetInnerHTML={{ __html: html }} />;
}

export function Tick(): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 16 16" aria-hidden="true">
      <path d="M3 8.5l3.3 3.3L13 4.5" />
    </svg>
  );
}
