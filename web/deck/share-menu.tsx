/** The ways to take a run out of the page. */

import type { JSX } from "preact";
import { findEntry } from "../../games/index.ts";
import type { Machine, Screen } from "../../machine/index.ts";
import { copy } from "../shared/clipboard.ts";
import { Menu } from "../shared/menu.tsx";
import { because, isCancellation, notify } from "../shared/notices.ts";
import { type Phrase, t } from "../shared/settings.ts";
import { Control } from "./control.tsx";
import { WORDS } from "./words.ts";

const share = (): Promise<typeof import("./share.ts")> => import("./share.ts");

interface Way {
  label: Phrase;
  format: string;
  run(machine: Machine, picture?: Screen): Promise<void>;
}

const WAYS: Way[] = [
  { label: WORDS.copyLink, format: "URL", run: async (machine) => (await share()).copyRunLink(machine) },
  {
    label: WORDS.savePicture,
    format: "PNG",
    run: async (machine, picture) => (await share()).savePicture(machine, picture),
  },
  { label: WORDS.saveFilm, format: "GIF", run: async (machine) => (await share()).saveFilm(machine) },
  {
    label: WORDS.saveRecording,
    format: "JSON",
    run: async (machine) => (await share()).saveRecording(machine),
  },
];

const COPY_TEXT: Way = {
  label: WORDS.copyText,
  format: "TXT",
  run: (machine) => copy(machine.text().join("\n").trimEnd(), WORDS.textCopied),
};

const COPY_SNIPPET: Way = {
  label: WORDS.copySnippet,
  format: "HTML",
  run: async (machine) => (await share()).copySnippet(machine),
};

function waysFor(machine: Machine): Way[] {
  const { source, id = "" } = machine.program ?? {};
  return [
    ...WAYS,
    ...(source || findEntry(id) ? [COPY_SNIPPET] : []),
    ...(machine.text().length > 0 ? [COPY_TEXT] : []),
  ];
}

interface ShareMenuProps {
  machine: Machine | undefined;
  picture: Screen | undefined;
  onDone(): void;
}

export function ShareMenu({ machine, picture, onDone }: ShareMenuProps): JSX.Element {
  function ways(close: () => void): JSX.Element[] {
    if (!machine) return [];
    // Loaded ahead, since Safari lets a page copy only straight after a click.
    share().catch(() => {});
    async function choose(way: Way, machine: Machine): Promise<void> {
      close();
      try {
        await way.run(machine, picture);
      } catch (error) {
        if (!isCancellation(error)) notify(because(WORDS.cannotShare, error), { kind: "problem" });
      }
    }
    return waysFor(machine).map((way) => (
      <li key={way.format}>
        <button type="button" onClick={() => choose(way, machine)}>
          {t(way.label)} <span>{way.format}</span>
        </button>
      </li>
    ));
  }

  return (
    <Menu
      label={WORDS.share}
      class="choices"
      button={(opener) => <Control icon="share" label={WORDS.share} disabled={!machine} {...opener} />}
      onDone={onDone}
    >
      {ways}
    </Menu>
  );
}
