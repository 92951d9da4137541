/** The editor's code view beside its picture, for one file. It loads on demand. */

import "../styles/editor.css";
import "../styles/compact.css";
import { EditorView } from "@codemirror/view";
import { type JSX, render } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Diagnostic } from "../../../compiler/index.ts";
import type { Start } from "../../debugger/index.ts";
import { Deck, LastPicture, touchScreen } from "../../deck/index.ts";
import { Icon } from "../../shared/icons.tsx";
import { language, t } from "../../shared/settings.ts";
import { SHARED_WORDS } from "../../shared/words.ts";
import { type CodeEvents, CodeView } from "../code/code-view.ts";
import { KeyBar } from "../key-bar.tsx";
import { Problems } from "../problems.tsx";
import { Idle } from "../screen-covers.tsx";
import { WORDS } from "../words.ts";
import { Listing } from "./listing.ts";
import type { CompactOptions, Controls } from "./options.ts";
import { translatedComments } from "./translated-comments.ts";

interface Props extends CompactOptions {
  listing: Listing;
}

/** The code may be far down a page that is being read, so bringing a line to its middle scrolls nothing else. */
const centreWithin = EditorView.scrollHandler.of((view, { head }, { y }) => {
  if (y !== "center") return false;
  view.scrollDOM.scrollTo(0, view.lineBlockAt(head).top - view.scrollDOM.clientHeight / 2);
  return true;
});

function controlsOf(listing: Listing): Controls {
  return { run: () => listing.start(false), rows: () => listing.run.peek()?.machine.text() ?? [] };
}

/** The debugger shows the text as it is now, so after an edit the program starts afresh. */
async function debug({ listing, text, onDebug }: Props, start?: Start): Promise<void> {
  if (listing.run.peek()?.text !== text.peek()) await listing.start(false);
  const machine = listing.run.peek()?.machine;
  if (machine) onDebug?.({ machine, start, onMachine: (next) => listing.replaceMachine(next) });
}

function Source(props: Props): JSX.Element {
  const { name, text, listing, startLine, translate, Tools } = props;
  const host = useRef<HTMLDivElement>(null);
  const code = useRef<CodeView | undefined>(undefined);
  const typed = useRef<string | undefined>(undefined);
  const problems = listing.shownProblems.value;
  const stopper = listing.stopper.value;
  const sought = props.sought?.value;

  useLayoutEffect(() => {
    if (!host.current) return;
    const events: CodeEvents = {
      onEdit(file): void {
        typed.current = file.text;
        props.onEdit(file.text);
        listing.edited();
      },
      onCursor(): void {},
      files: () => [{ name, text: text.peek() }],
      onShow(): void {},
    };
    const view = new CodeView(host.current, events, [
      centreWithin,
      translate ? translatedComments(translate) : [],
    ]);
    code.current = view;
    return () => view.destroy();
  }, []);
  useLayoutEffect(() => {
    code.current?.show({ name, text: text.value });
    if (startLine && text.value !== typed.current) code.current?.goTo({ line: startLine, column: 1 });
    typed.current = undefined;
  }, [text.value]);
  useLayoutEffect(() => code.current?.followLanguage(), [language.value]);
  useLayoutEffect(() => code.current?.mark(problems), [problems, language.value]);
  useLayoutEffect(() => code.current?.explain(stopper), [stopper, language.value]);
  useLayoutEffect(() => stopper && code.current?.goTo(stopper), [stopper]);
  useLayoutEffect(() => {
    if (!sought) return;
    host.current?.scrollIntoView({ block: "nearest" });
    code.current?.goTo({ ...sought, column: 1 });
    // On a phone the focus would bring up a keyboard over the line.
    if (!touchScreen.peek()) code.current?.focus();
  }, [sought]);

  const momentOf = (problem: Diagnostic): Start | undefined => props.onDebug && listing.momentOf(problem);

  function choose(problem: Diagnostic): void {
    code.current?.goTo(problem);
    const start = momentOf(problem);
    if (start && listing.run.peek()?.text === text.peek()) void debug(props, start);
    else code.current?.focus();
  }

  return (
    <div class="editor-source">
      <div class="compact-tools">
        <button
          type="button"
          class="button primary"
          title={t(WORDS.runHint)}
          onClick={() => listing.start(true)}
        >
          <Icon name="play" />
          {t(WORDS.run)}
        </button>
        {Tools && <Tools {...controlsOf(listing)} />}
      </div>
      <div class="editor-code" ref={host} />
      <KeyBar onChoose={(command) => code.current?.ask(command)} />
      <Problems problems={problems} momentOf={momentOf} onChoose={choose} />
    </div>
  );
}

function Monitor(props: Props): JSX.Element {
  const { name, text, listing, away, onDebug } = props;
  const pane = useRef<HTMLElement>(null);
  const run = listing.run.value;
  const picture = run?.end?.picture;
  const exit = run?.end && run.machine.exit;
  const said =
    run && run.text !== text.value ? WORDS.changed : exit && WORDS.ended(exit.code, picture !== undefined);

  // Where they are stacked, the picture may be out of sight.
  useLayoutEffect(() => {
    if (run?.asked) pane.current?.scrollIntoView({ block: "nearest" });
  }, [run?.machine]);

  return (
    <section class="compact-screen" aria-label={t(WORDS.screen)} ref={pane}>
      {!away?.value && (
        <Deck
          machine={run?.machine}
          title={name}
          picture={picture}
          takesFocus={run?.asked ?? false}
          onReset={() => listing.start(true)}
          onDebug={onDebug && (() => debug(props))}
          onEnd={() => listing.ended()}
        >
          {!run && <Idle error={listing.stopper.value} />}
          {picture && <LastPicture picture={picture} />}
        </Deck>
      )}
      <p class="compact-state">
        <span role="status">{said && t(said)}</span>
        {run && !said && <span class="editor-hint">{t(SHARED_WORDS.clickToType)}</span>}
      </p>
    </section>
  );
}

function Compact(props: Props): JSX.Element {
  const { listing, Aside } = props;
  // Only keys that are pressed in it are its own, since a page may have several. A running program keeps F9.
  function onKey(event: KeyboardEvent): void {
    const isChord = event.key === "Enter" && (event.ctrlKey || event.metaKey);
    const isInScreen = event.target instanceof Element && event.target.closest(".glass") !== null;
    if (event.repeat || !(isChord || (event.key === "F9" && !isInScreen))) return;
    event.preventDefault();
    event.stopPropagation();
    void listing.start(true);
  }
  return (
    <div class="compact" onKeyDownCapture={onKey}>
      <Source {...props} />
      <Monitor {...props} />
      {Aside && <Aside {...controlsOf(listing)} />}
    </div>
  );
}

/** It gives a function that closes it. */
export function mountCompact(element: HTMLElement, options: CompactOptions): () => void {
  const listing = new Listing(options);
  render(<Compact {...options} listing={listing} />, element);
  void listing.start(false);
  return () => {
    render(null, element);
    listing.stop();
  };
}
