/** The way back to the saved runs that are not on the screen. */

import type { JSX } from "preact";
import { TICKS_PER_SECOND } from "../../machine/index.ts";
import { Menu } from "../shared/menu.tsx";
import { language, t } from "../shared/settings.ts";
import type { PageRun } from "./boot-run.ts";
import { stage } from "./session.ts";
import type { SavedRun } from "./storage/saved-runs.ts";
import { WORDS } from "./words.ts";

function lengthOf({ end }: SavedRun): string {
  const seconds = Math.max(Math.floor(end / TICKS_PER_SECOND), 0);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

function begunAt({ date }: SavedRun): string {
  return new Date(date).toLocaleString(language.value, { dateStyle: "medium", timeStyle: "short" });
}

export function EarlierRuns({ run }: { run: PageRun }): JSX.Element | null {
  const others = stage.keeper.others(run);
  if (others.length === 0) return null;
  if (others.length === 1) {
    return (
      <button type="button" class="button" onClick={() => stage.goBackTo(others[0])}>
        {t(run.own ? WORDS.earlierGame : WORDS.earlierRun)}
      </button>
    );
  }
  const label = (run.own ? WORDS.earlierGames : WORDS.earlierRuns)(others.length);
  return (
    <Menu
      label={label}
      class="choices"
      button={(opener) => (
        <button type="button" class="button" {...opener}>
          {t(label)}
        </button>
      )}
    >
      {(close) =>
        others.map((other) => (
          <li key={other.name}>
            <button
              type="button"
              onClick={() => {
                close();
                stage.goBackTo(other);
              }}
            >
              {begunAt(other)} <span>{lengthOf(other)}</span>
            </button>
          </li>
        ))
      }
    </Menu>
  );
}
