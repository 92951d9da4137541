/** An entry as the tooltips and the help window show it. */

import type { EditorState } from "@codemirror/state";
import { type ComponentChildren, type JSX, render } from "preact";
import { t } from "../../shared/settings.ts";
import type { Declaration } from "./c/outline.ts";
import { KEYWORDS, tokenize } from "./c/tokens.ts";
import { originOf } from "./host.ts";
import { signatureOf } from "./library/declared.ts";
import { reference } from "./library/index.ts";
import type { Topic } from "./library/table.ts";
import { HELP_WORDS } from "./words.ts";

/** A tooltip shows no more overloads than this. */
const MOST_SIGNATURES = 3;

/** C in the editor's colours, with one name standing out. */
export function Code({ text, name }: { text: string; name?: string }): JSX.Element {
  const parts = tokenize(text).map((token, i, all) => {
    const plain = token.directive === undefined ? token.kind : "directive";
    const kind = token.text === name ? "subject" : KEYWORDS.has(token.text) ? "keyword" : plain;
    return [
      text.slice(all[i - 1]?.to ?? 0, token.from),
      <span key={token.from} class={`c-${kind}`}>
        {token.text}
      </span>,
    ];
  });
  return <>{parts}</>;
}

/** Words of the table, in which backquotes mark code. `code` draws that. */
export function Prose({ text, code }: { text: string; code?(text: string): ComponentChildren }): JSX.Element {
  return <p>{text.split("`").map((part, i) => (i % 2 ? (code?.(part) ?? <code>{part}</code>) : part))}</p>;
}

export function Printed({ topic: { typed, printed } }: { topic: Topic }): JSX.Element | null {
  if (!printed) return null;
  return (
    <div class="help-printed">
      <small>{t(HELP_WORDS.prints(typed))}</small>
      <samp>{printed}</samp>
    </div>
  );
}

/** What a name is: its declaration, and the table's words or the program's own comment. */
export function Card(props: {
  state: EditorState;
  meanings: Declaration[];
  action?: JSX.Element;
}): JSX.Element {
  const { state, meanings, action } = props;
  const [first] = meanings;
  const entry = reference.entryOf(first);
  const origins = entry ? [] : meanings.map((each) => originOf(state, each));
  const comment = origins.find((each) => each.comment)?.comment;
  const signatures = [
    ...new Set(meanings.filter(({ defines }) => defines === first.defines).map(signatureOf)),
  ];
  return (
    <div class="help-card">
      <pre>
        <Code text={signatures.slice(0, MOST_SIGNATURES).join("\n")} name={first.name} />
      </pre>
      {entry && <Prose text={t(entry.says)} />}
      {comment && <p class="help-comment">{comment}</p>}
      {entry && action && (
        <>
          <pre class="help-example">
            <Code text={entry.topic.example} name={first.name} />
          </pre>
          <Printed topic={entry.topic} />
        </>
      )}
      {action && (
        <footer>
          <code>
            {entry
              ? reference
                  .headersOf(entry)
                  .map((header) => `<${header}>`)
                  .join(" ")
              : origins[0].place}
          </code>
          {action}
        </footer>
      )}
    </div>
  );
}

/** For CodeMirror, which takes an element and says when it is done with it. */
export function mounted(content: JSX.Element): { dom: HTMLElement; destroy(): void } {
  const dom = document.createElement("div");
  render(content, dom);
  return { dom, destroy: () => render(null, dom) };
}
