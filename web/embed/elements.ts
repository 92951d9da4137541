/**
 * embed.js: `<mode12h-editor>` and `<mode12h-player>`. It runs on other people's pages as a classic script, so it
 * imports no value. Each element holds a frame of this site: that needs no CORS headers of the site's host, and
 * keeps the two pages' styles and keys apart. docs/embedding.md describes the elements.
 */

import type { Answer, Order } from "./order.ts";

const FRAME_ADDRESS = new URL("./#/embed", (document.currentScript as HTMLScriptElement).src);
const ATTRIBUTES = ["src", "program", "name", "pace", "delay-scale", "args", "lang", "title"];
/** A frame that never answers has its own explanation to show, such as that the browser is too old. */
const SHOW_ANYWAY_MS = 5000;

/**
 * The room is known before anything loads, so the page never moves. It is that of embed.css's layouts: a picture
 * at 4:3, its controls, the keys of a touch screen, and under them a narrow editor's code.
 */
const playerRoom = (host: string): string =>
  `${host} { width: 654px } ${host} div { height: calc(75cqw + 46px + var(--keys)) }`;
const ROOM = {
  editor: `:host { width: 700px } div { height: 500px }
    @container (max-width: 559.9px) { div { height: calc(75cqw + 420px + var(--keys)) } }
    ${playerRoom(":host([program])")}`,
  player: playerRoom(":host"),
};
const STYLE = `
  :host { display: block; max-width: 100%; border-radius: 11px; background: #11141f;
    container-type: inline-size !important; contain: content !important }
  :host([hidden]) { display: none }
  div { --keys: 0px }
  @media (pointer: coarse) { div { --keys: 156px } }
  iframe { position: absolute; inset: 0; width: 100%; height: 100%; border: 0; color-scheme: dark }`;

/** The element fetches its `src` itself, so a file beside the page needs no CORS headers either. */
async function fetchListing(src: string): Promise<Order["fetched"]> {
  try {
    const response = await fetch(src);
    if (!response.ok) return { status: response.status };
    // Many hosts answer for a missing file with a page.
    if (response.headers.get("content-type")?.includes("html")) return { trouble: "html" };
    return { bytes: await response.arrayBuffer() };
  } catch {
    return { trouble: "unreachable" };
  }
}

class Embedded extends HTMLElement {
  private readonly view: Order["view"] = this.localName === "mode12h-editor" ? "editor" : "player";
  private readonly root = this.attachShadow({ mode: "open" });
  private readonly sight = new IntersectionObserver((entries) => {
    if (entries.some(({ isIntersecting }) => isIntersecting)) this.open();
  });
  private readonly changes = new MutationObserver(() => this.startAfresh());
  private listening: AbortController | undefined;

  constructor() {
    super();
    const style = document.createElement("style");
    style.textContent = STYLE + ROOM[this.view];
    this.root.append(style, document.createElement("div"));
  }

  connectedCallback(): void {
    const what = { attributeFilter: ATTRIBUTES, childList: true, characterData: true, subtree: true };
    // The parser's own additions count too, so a listing that arrives slowly is shown whole.
    this.changes.observe(this, what);
    this.startAfresh();
  }

  disconnectedCallback(): void {
    this.changes.disconnect();
    this.close();
  }

  private startAfresh(): void {
    this.close();
    this.sight.observe(this);
  }

  private close(): void {
    this.sight.disconnect();
    this.listening?.abort();
    this.root.querySelector("iframe")?.remove();
  }

  private open(): void {
    this.close();
    const order = this.order();
    const frame = document.createElement("iframe");
    const show = (): void => void frame.style.removeProperty("opacity");
    frame.src = FRAME_ADDRESS.href;
    frame.title = this.title || `mode12h ${this.view}`;
    frame.allow = "fullscreen; gamepad; clipboard-write";
    frame.style.opacity = "0";
    frame.onload = () => setTimeout(show, SHOW_ANYWAY_MS);
    async function hear({ source, origin, data }: MessageEvent<Answer>): Promise<void> {
      if (source !== frame.contentWindow) return;
      if (data === "mode12h: shown") show();
      // The site's host may have sent the frame on to another origin, as from http to https.
      else if (data === "mode12h: ready") source?.postMessage(await order, { targetOrigin: origin });
    }
    this.listening = new AbortController();
    window.addEventListener("message", hear, { signal: this.listening.signal });
    this.root.append(frame);
  }

  private async order(): Promise<Order> {
    const attributes = Object.fromEntries(
      ATTRIBUTES.map((name) => [name, this.getAttribute(name) || undefined]),
    );
    const number = [...document.querySelectorAll(this.localName)].indexOf(this);
    return {
      view: this.view,
      place: `${location.pathname}${location.search}#${this.id || number}`,
      lang: this.closest("[lang]")?.getAttribute("lang") ?? "",
      attributes,
      script: this.querySelector('script[type="text/x-c" i]')?.textContent ?? undefined,
      fetched: attributes.src ? await fetchListing(attributes.src) : undefined,
    };
  }
}

// A page with two snippets loads this script twice.
for (const name of ["mode12h-editor", "mode12h-player"])
  if (!customElements.get(name)) customElements.define(name, class extends Embedded {});
