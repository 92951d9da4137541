/** The page as the frame of an element of embed.js. It has no stage, no drafts and no service worker. */

import "./embed.css";
import { type FunctionComponent, type JSX, render } from "preact";
import { because } from "../shared/notices.ts";
import { language } from "../shared/settings.ts";
import { SHARED_WORDS } from "../shared/words.ts";
import { EmbeddedEditor } from "./editor.tsx";
import type { Answer, Order } from "./order.ts";
import { EmbeddedPlayer, Problem } from "./player.tsx";
import { type Subject, subjectOf } from "./subject.ts";

/** Any site may embed, and an answer tells it nothing. */
const answer = (message: Answer): void => parent.postMessage(message, "*");

function nextOrder(): Promise<Order> {
  return new Promise((resolve) => {
    addEventListener("message", ({ source, data }) => source === parent && data?.attributes && resolve(data));
    answer("mode12h: ready");
  });
}

/** A link, such as one to the manual, must not put the whole site in the frame. */
function openLinksInNewTabs(): void {
  document.head.append(Object.assign(document.createElement("base"), { target: "_blank" }));
}

function viewOf({ view, place }: Order, subject: Subject): JSX.Element {
  if ("problem" in subject) return <Problem text={subject.problem} />;
  // Our programs are not written in C, so they have no code to edit.
  if (view === "editor" && "listing" in subject)
    return <EmbeddedEditor listing={subject.listing} place={place} />;
  return <EmbeddedPlayer subject={subject} />;
}

export async function startEmbedded(Notices: FunctionComponent): Promise<void> {
  const order = await nextOrder();
  // Unlike a choice on the site, this is not stored.
  if (/^(en|zh)\b/i.test(order.lang)) language.value = /^zh/i.test(order.lang) ? "zh" : "en";
  document.documentElement.lang = language.value === "zh" ? "zh-Hans" : "en";
  document.documentElement.classList.add("embedded");
  openLinksInNewTabs();
  const subject = await subjectOf(order).catch((error) => ({
    problem: because(SHARED_WORDS.cannotLoad, error),
  }));
  document.body.replaceChildren();
  render(
    <>
      <main>{viewOf(order, subject)}</main>
      <Notices />
    </>,
    document.body,
  );
  answer("mode12h: shown");
}
