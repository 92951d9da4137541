/** What an element on somebody's page asks its frame to show. It is the one message that goes into the frame. */

export interface Order {
  view: "editor" | "player";
  /** Which element of which page it is, so that two with the same listing each keep their own edits. */
  place: string;
  /** The `lang` of the element, or of the nearest one around it. */
  lang: string;
  attributes: Record<string, string | undefined>;
  /** The text of the child `<script>`, as it stands in the HTML. */
  script?: string;
  /** What `src` gave, or why it gave nothing. */
  fetched?: { bytes: ArrayBuffer } | { status: number } | { trouble: "unreachable" | "html" };
}

/** The frame says the first when it can take an order, and the second when it has something to show. */
export type Answer = "mode12h: ready" | "mode12h: shown";
