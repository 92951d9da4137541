/** The ways to take a run out of the page. */

import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Machine, Screen } from "../../machine/index.ts";
import { copy } from "../shared/clipboard.ts";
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

interface ShareMenuProps {
  machine: Machine | undefined;
  picture: Screen | undefined;
  onDone(): void;
}

export function ShareMenu({ machine, picture, onDone }: ShareMenuProps): JSX.Element {
  const [open, setOpen] = useState(false);
  const root = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    if (!open) return;
    // Loaded ahead, since Safari lets a page copy only straight after a click.
    share().catch(() => {});
    root.current?.querySelector<HTMLElement>("li button")?.focus();
    const listening = new AbortController();
    const { signal } = listening;
    function closeIfOutside({ target }: Event): void {
      if (!root.current?.contains(target as Node)) setOpen(false);
    }
    document.addEventListener("pointerdown", closeIfOutside, { signal });
    document.addEventListener("focusin", closeIfOutside, { signal });
    document.addEventListener("keydown", ({ key }) => key === "Escape" && close(), { signal });
    return () => listening.abort();
  }, [open]);

  function close(): void {
    setOpen(false);
    onDone();
  }

  async function choose(way: Way): Promise<void> {
    close();
    try {
      if (machine) await way.run(machine, picture);
    } catch (error) {
      if (!isCancellation(error)) notify(because(WORDS.cannotShare, error), { kind: "problem" });
    }
  }

  return (
    <div class="share" ref={root}>
      <Control
        icon="share"
        label={WORDS.share}
        disabled={!machine}
        aria-expanded={open}
        onClick={() => (open ? close() : setOpen(true))}
      />
      {open && machine && (
        <ul class="share-ways">
          {(machine.text().length > 0 ? [...WAYS, COPY_TEXT] : WAYS).map((way) => (
            <li key={way.format}>
              <button type="button" onClick={() => choose(way)}>
                {t(way.label)} <span>{way.format}</span>
              </button>
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}
