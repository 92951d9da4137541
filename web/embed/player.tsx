/** `<mode12h-player>`: the monitor alone. Its drive starts empty and is stored nowhere. */

import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { findEntry } from "../../games/index.ts";
import { boot } from "../../index.ts";
import { type Files, type Machine, machineOf, type Program, type Screen } from "../../machine/index.ts";
import { fontFor } from "../../tools/recordings/index.ts";
import { Deck, LastPicture } from "../deck/index.ts";
import { localDate } from "../shared/local-date.ts";
import { because } from "../shared/notices.ts";
import { language, type Phrase, t } from "../shared/settings.ts";
import type { Subject } from "./subject.ts";
import { WORDS } from "./words.ts";

type Playable = Exclude<Subject, { problem: Phrase }>;

interface Run {
  subject: Playable;
  machine?: Machine;
  /** Whether the reader asked for it, and so wants the keys to go there. */
  asked?: boolean;
  /** What a final closegraph() wiped. */
  picture?: Screen;
  problem?: Phrase;
}

async function programOf(subject: Playable): Promise<Program | Phrase> {
  if ("entry" in subject) return subject.entry.load();
  const { name, text, options } = subject.listing;
  return (await import("./c.ts")).compileListing(text, { name, ...options });
}

export function Problem({ text }: { text: Phrase }): JSX.Element {
  return (
    <div class="failure">
      <p role="alert">{t(text)}</p>
    </div>
  );
}

export function EmbeddedPlayer({ subject: first }: { subject: Playable }): JSX.Element {
  const [run, setRun] = useState<Run>({ subject: first });
  const { subject, machine, picture, problem } = run;
  const entry = "entry" in subject ? subject.entry : undefined;

  async function start(subject: Playable, asked: boolean, files?: Files): Promise<void> {
    try {
      const program = await programOf(subject);
      if (typeof program !== "function") {
        setRun({ subject, problem: program });
        return;
      }
      const options = { date: localDate(), language: language.peek(), files, font: await fontFor(program) };
      setRun({ subject, asked, machine: machineOf(boot(program, options)) });
    } catch (error) {
      setRun({ subject, problem: because(WORDS.cannotRun, error) });
    }
  }

  /** The menu names what comes next. After any other program of ours, the element's own starts again. */
  function ended(): void {
    const next = findEntry(machine?.exit?.next ?? "");
    if (entry && machine?.exit)
      void start(next ? { entry: next } : first, document.hasFocus(), machine.files);
    else setRun({ ...run, picture: machine?.wipedPicture() });
  }

  useLayoutEffect(() => void start(first, false), []);

  return (
    <div class="embed-player">
      <Deck
        machine={machine}
        title={"entry" in subject ? t(subject.entry.title) : subject.listing.name}
        entry={entry}
        picture={picture}
        coversInPause
        takesFocus={run.asked ?? false}
        onReset={() => start(subject, true, machine?.files)}
        onEnd={ended}
      >
        {picture && <LastPicture picture={picture} />}
        {problem && <Problem text={problem} />}
      </Deck>
    </div>
  );
}
