/** The card beside the screen: what is running, and its keys. */

import type { JSX } from "preact";
import { type CatalogueEntry, catalogue } from "../../games/index.ts";
import { openInEditor } from "../editor/index.ts";
import { LessonSource } from "../learn/index.ts";
import { because, notify } from "../shared/notices.ts";
import { language, type Phrase, t } from "../shared/settings.ts";
import { SHARED_WORDS } from "../shared/words.ts";
import type { PageRun } from "./boot-run.ts";
import { EarlierRuns } from "./earlier-runs.tsx";
import { isHosted } from "./hosted/entry.ts";
import { Lettering } from "./lettering.tsx";
import { titleOf } from "./runs.ts";
import { liveParts, stage } from "./session.ts";
import { WORDS } from "./words.ts";

function KeyRow({ keys, does, quiet }: { keys: string[]; does: Phrase; quiet?: boolean }): JSX.Element {
  return (
    <div class={quiet ? "quiet" : undefined}>
      <dt>
        {keys.map((key) => (
          <kbd key={key}>{key}</kbd>
        ))}
      </dt>
      <dd>{t(does)}</dd>
    </div>
  );
}

function Waiting(): JSX.Element | null {
  const waiting = catalogue.filter(({ id, kind }) => kind === "game" && stage.keeper.hasGame(id));
  if (waiting.length === 0) return null;
  return (
    <nav class="waiting" aria-label={t(WORDS.waiting)}>
      <h2>{t(WORDS.waiting)}</h2>
      {waiting.map(({ id, title }) => (
        <a key={id} href={`#/${id}`}>
          {t(title)}
        </a>
      ))}
    </nav>
  );
}

async function edit(run: PageRun): Promise<void> {
  try {
    await openInEditor(run.machine);
  } catch (error) {
    notify(because(SHARED_WORDS.cannotOpen(titleOf(run, language.value)), error), { kind: "problem" });
  }
}

export function About({
  entry,
  run,
}: {
  entry: CatalogueEntry | undefined;
  run: PageRun | undefined;
}): JSX.Element {
  const isMenu = entry?.kind === "menu";
  const title = entry ? t(entry.title) : run ? titleOf(run, language.value) : "mode12h";
  return (
    <div class="about">
      <h1 class={isMenu ? "unseen" : undefined}>
        {isHosted(entry) || (run && !entry) ? title : <Lettering text={title} />}
      </h1>
      {run && <EarlierRuns run={run} />}
      {entry && t(entry.summary) && <p class={isMenu ? "unseen" : undefined}>{t(entry.summary)}</p>}
      {run && !run.own && <p class="about-shared">{t(WORDS.shared)}</p>}
      {run?.machine.program?.source && (
        <button type="button" class="button" onClick={() => edit(run)}>
          {t(WORDS.editSource)}
        </button>
      )}
      {/* The menu's screen shows its keys itself. */}
      <dl class={isMenu ? "unseen" : "key-list"} aria-label={t(WORDS.keys)}>
        {entry?.keys.map(({ keys, does }) => (
          <KeyRow key={keys} keys={keys.split(" ")} does={does} />
        ))}
        {entry?.mouse && !entry.keys.some(({ keys }) => /mouse|click/i.test(keys)) && (
          <KeyRow keys={[t(WORDS.mouse)]} does={WORDS.pointAndClick} />
        )}
        <KeyRow
          keys={entry?.touchKeys.includes("Tab") ? ["Shift+Tab"] : ["Tab"]}
          does={WORDS.leaveScreen}
          quiet
        />
      </dl>
      {entry?.kind === "lesson" && <LessonSource key={entry.id} id={entry.id} />}
      {isHosted(entry) && liveParts.value?.card}
      {isMenu && <Waiting />}
      {(isMenu || !entry) && <p class="about-machine">{t(WORDS.about)}</p>}
    </div>
  );
}
