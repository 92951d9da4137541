/** The monitor, and under it how the program stands, its options and its drive. */

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Deck, LastPicture } from "../deck/index.ts";
import { Icon } from "../shared/icons.tsx";
import { type Phrase, t } from "../shared/settings.ts";
import { SHARED_WORDS } from "../shared/words.ts";
import { DRAFT_WORDS } from "./drafts/words.ts";
import { DrivePane } from "./drive-pane.tsx";
import { IconButton } from "./icon-button.tsx";
import { PixelAnswer } from "./pixels/answer.tsx";
import { PixelOverlay } from "./pixels/overlay.tsx";
import { MAX_ARGS_LENGTH, type Project } from "./project.ts";
import type { PaneProps } from "./props.ts";
import type { ProjectRun } from "./runner.ts";
import { Idle } from "./screen-covers.tsx";
import { WORDS } from "./words.ts";

const OPTIONS = {
  pace: { label: WORDS.pace, hint: WORDS.paceHint, values: [0.01, 0.1, 0.25, 0.5, 1, 2, 5, 20, 100] },
  delayScale: {
    label: WORDS.delayScale,
    hint: WORDS.delayHint,
    values: [0, 0.005, 0.02, 0.1, 0.5, 1, 2, 10],
  },
};

function outcome({ machine, files, end }: ProjectRun, project: Project): Phrase | undefined {
  if (files !== project.files) return WORDS.changed;
  if (!end) return undefined;
  return machine.exit ? WORDS.ended(machine.exit.code, end.picture !== undefined) : WORDS.crashed;
}

function Option({
  name,
  value,
  onChange,
}: {
  name: keyof typeof OPTIONS;
  /** Undefined means Auto, which only the pace can be. */
  value: number | undefined;
  onChange(value: number | undefined): void;
}): JSX.Element {
  const { label, hint, values } = OPTIONS[name];
  return (
    <label title={t(hint)}>
      {t(label)}
      <select
        value={value ?? ""}
        onChange={({ currentTarget }) =>
          onChange(currentTarget.value ? Number(currentTarget.value) : undefined)
        }
      >
        {name === "pace" && <option value="">{t(WORDS.autoPace)}</option>}
        {[...new Set(values.concat(value ?? []))]
          .sort((a, b) => a - b)
          .map((each) => (
            <option key={each} value={each}>{`× ${each}`}</option>
          ))}
      </select>
    </label>
  );
}

export function RunPane({ onDebug, ...props }: PaneProps & { onDebug(): void }): JSX.Element {
  const { workspace, runner, lights } = props;
  const pane = useRef<HTMLElement>(null);
  const run = runner.run.value;
  const { pace, delayScale, args = "", keys } = workspace.project.value;
  const picture = run?.end ? run.end.picture : runner.wiped.value;
  const said = run && (outcome(run, workspace.project.value) ?? (picture && DRAFT_WORDS.wiped));
  const suggested = delayScale === 1 ? run?.suggestedDelayScale : undefined;

  // On a phone the monitor is under the source.
  useLayoutEffect(() => {
    if (run?.asked) pane.current?.querySelector(".deck")?.scrollIntoView({ block: "nearest" });
  }, [run?.machine]);

  function setOption(name: keyof typeof OPTIONS, value: number | undefined, asked = false): void {
    workspace.change({ [name]: value });
    void runner.start(asked, { byUser: false });
  }

  function removeInput(): void {
    workspace.removeInput();
    // The button goes with the input, so the focus moves to the screen, where the user types next.
    void runner.start(true, { byUser: false });
  }

  return (
    <section class="editor-run" aria-label={t(WORDS.screen)} ref={pane}>
      <Deck
        machine={run?.machine}
        title={run?.title ?? ""}
        picture={picture}
        takesFocus={run?.asked ?? false}
        onReset={() => props.debugging.launch()}
        onDebug={onDebug}
        onEnd={() => runner.ended()}
        onPause={(paused) => lights.setPaused(paused)}
      >
        {!run && <Idle error={runner.stopper.value} />}
        {picture && <LastPicture picture={picture} />}
        {run && <PixelOverlay lights={lights} run={run} wiped={picture} />}
      </Deck>
      <PixelAnswer lights={lights} />
      {suggested !== undefined && (
        <p class="editor-offer">
          <span role="status">{t(WORDS.longDelays)}</span>
          <button
            type="button"
            class="button primary"
            onClick={() => setOption("delayScale", suggested, true)}
          >
            {t(WORDS.shorten)}
          </button>
        </p>
      )}
      {keys && (
        <p class="editor-offer editor-input">
          <span>{t(WORDS.typeAhead)}</span>
          <textarea readOnly rows={1} aria-label={t(WORDS.input)} value={keys.replace(/\r\n?|\n/g, "↵")} />
          <IconButton label={WORDS.removeInput} onClick={removeInput}>
            <Icon name="close" />
          </IconButton>
        </p>
      )}
      <div class="editor-options">
        <p role="status">{said && t(said)}</p>
        {run && !said && <p class="editor-hint">{t(SHARED_WORDS.clickToType)}</p>}
        <div>
          <label title={t(WORDS.argsHint)}>
            {t(WORDS.args)}
            <input
              type="text"
              value={args}
              maxLength={MAX_ARGS_LENGTH}
              autocomplete="off"
              autocapitalize="off"
              spellcheck={false}
              enterKeyHint="go"
              onInput={({ currentTarget }) => workspace.change({ args: currentTarget.value })}
              onKeyDown={(event) => {
                if (event.key !== "Enter" || event.isComposing) return;
                event.preventDefault();
                void props.debugging.launch();
              }}
            />
          </label>
          <Option name="pace" value={pace} onChange={(value) => setOption("pace", value)} />
          <Option name="delayScale" value={delayScale} onChange={(value) => setOption("delayScale", value)} />
        </div>
      </div>
      <DrivePane {...props} />
    </section>
  );
}
