/** The live diagram of one write to video memory. Its four lanes are the planes, and the byte flows down them. */

import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import { hex } from "../../../tools/debug/index.ts";
import { t } from "../../shared/settings.ts";
import type { WriteSetup } from "../format/write-setup.ts";
import { Bench } from "./bench.ts";
import { Byte, ByteSetting, Choice, HexField, Lanes, Pixels, type Setting, Switch } from "./parts.tsx";
import { MODES, ORIGINS, WORDS } from "./words.ts";

type Field = Exclude<keyof WriteSetup, "latches" | "memory">;

interface StageProps {
  name: string;
  /** Whether the write mode passes it by. */
  isUnused?: boolean;
  /** What stands beside its name. */
  control?: ComponentChildren;
  children?: ComponentChildren;
}

function Stage({ name, isUnused, control, children }: StageProps): JSX.Element {
  return (
    <fieldset class={isUnused ? "path-stage unused" : "path-stage"} aria-label={name}>
      <div class="path-head">
        <b>
          {name} {isUnused && <small>{t(WORDS.unused)}</small>}
        </b>
        {control}
      </div>
      {children}
    </fieldset>
  );
}

/** The wires from one stage to the next. Those of the planes that are not in `open` are cut. */
function Wires({ open = 0xf }: { open?: number }): JSX.Element {
  return <Lanes each={(plane) => <span class={open & (1 << plane) ? "path-wire" : "path-wire cut"} />} />;
}

export function WritePath({ setup: given }: { setup: WriteSetup }): JSX.Element {
  const bench = useMemo(() => new Bench(), []);
  const changed = useSignal<WriteSetup | undefined>(undefined);
  const setup = changed.value ?? given;
  const { stages, after, pixelsBefore, pixelsAfter } = useMemo(() => bench.write(setup), [setup]);
  const { planes } = stages;
  const { mode } = setup;

  function change(changes: Partial<WriteSetup>): void {
    changed.value = { ...setup, ...changes };
  }
  function setting(field: Field, name: string): Setting {
    return { name, value: setup[field], onChange: (value) => change({ [field]: value }) };
  }
  function switches(field: Field, name: string, label = `${hex(setup[field])}h`): JSX.Element {
    const each = (plane: number): JSX.Element => (
      <Switch {...setting(field, `${name}, ${t(WORDS.plane(plane))}`)} bit={plane} />
    );
    return <Lanes label={label} each={each} />;
  }
  function byteOf(field: "latches" | "memory", name: string, plane: number): JSX.Element {
    const value = setup[field][plane];
    const onChange = (byte: number): void =>
      change({ [field]: setup[field].map((old, i) => (i === plane ? byte : old)) });
    return (
      <>
        <HexField name={`${name}, ${t(WORDS.plane(plane))}`} value={value} onChange={onChange} />
        <Byte value={value} latched={field === "latches" ? 0xff : 0} />
      </>
    );
  }

  return (
    <figure class="path" aria-label={t(WORDS.title)}>
      <figcaption>
        <span>
          <b>{t(WORDS.title)}</b>
          <br />
          <small>{t(WORDS.invitation)}</small>
        </span>
        <button type="button" class="path-link" onClick={() => change(given)}>
          {t(WORDS.reset)}
        </button>
      </figcaption>
      <Stage
        name={t(WORDS.mode)}
        control={<Choice {...setting("mode", t(WORDS.mode))} options={["0", "1", "2", "3"]} />}
      >
        <p>{t(MODES[mode])}</p>
      </Stage>
      <Stage
        name={t(WORDS.cpu)}
        isUnused={mode === 1}
        control={<ByteSetting {...setting("cpu", t(WORDS.cpu))} />}
      />
      <span class="path-wire" />
      <Stage
        name={t(WORDS.rotate)}
        isUnused={mode === 1 || mode === 2}
        control={
          <>
            <select
              aria-label={t(WORDS.rotate)}
              value={setup.rotate}
              onChange={({ currentTarget }) => change({ rotate: currentTarget.selectedIndex })}
            >
              {[0, 1, 2, 3, 4, 5, 6, 7].map((count) => (
                <option key={count}>{count}</option>
              ))}
            </select>
            <Byte value={stages.rotated} />
          </>
        }
      />
      <span class="path-wire" />
      <div class="path-fan">
        <Lanes each={(plane) => <b>{t(WORDS.plane(plane))}</b>} />
      </div>
      <Stage name="Set/Reset" isUnused={mode === 1 || mode === 2}>
        {switches("setReset", "Set/Reset")}
        <div class={mode === 3 ? "unused" : undefined}>
          {switches("enableSetReset", "Enable Set/Reset", t(WORDS.enable))}
        </div>
      </Stage>
      <Lanes
        each={(plane) => (
          <>
            <span class="path-wire" />
            <Byte value={planes[plane].source} latched={mode === 1 ? 0xff : 0} />
            <small>{t(ORIGINS[planes[plane].origin])}</small>
          </>
        )}
      />
      <div class="path-latches">
        <div class="path-head">
          <b>{t(WORDS.latches)}</b>
          <button type="button" class="path-link" onClick={() => change({ latches: setup.memory })}>
            {t(WORDS.load)}
          </button>
        </div>
        <Lanes each={(plane) => byteOf("latches", t(WORDS.latches), plane)} />
      </div>
      <Stage
        name={t(WORDS.function)}
        isUnused={mode === 1}
        control={
          <Choice
            {...setting("function", t(WORDS.function))}
            options={[t(WORDS.replace), "AND", "OR", "XOR"]}
          />
        }
      />
      <Lanes
        each={(plane) => (
          <>
            <span class="path-wire" />
            <Byte value={planes[plane].combined} latched={mode === 1 ? 0xff : 0} />
            <span class="path-wire" />
          </>
        )}
      />
      <Stage
        name="Bit Mask"
        isUnused={mode === 1}
        control={<ByteSetting {...setting("bitMask", "Bit Mask")} />}
      >
        <p>{t(mode === 3 ? WORDS.andCpu : WORDS.keptBits)}</p>
      </Stage>
      <Lanes
        each={(plane) => (
          <>
            <span class="path-wire" />
            <Byte value={planes[plane].masked} latched={mode === 1 ? 0xff : ~stages.bitMask} />
            <span class="path-wire" />
          </>
        )}
      />
      <Stage name="Map Mask">{switches("mapMask", "Map Mask")}</Stage>
      <Wires open={setup.mapMask} />
      <Stage name={t(WORDS.memory)}>
        <Lanes
          label={t(WORDS.before)}
          each={(plane) => byteOf("memory", `${t(WORDS.memory)} ${t(WORDS.before)}`, plane)}
        />
        <Lanes
          label={t(WORDS.after)}
          each={(plane) => (
            <>
              <Byte value={after[plane]} />
              <small aria-hidden="true">{hex(after[plane])}</small>
            </>
          )}
        />
      </Stage>
      <div class="path-result" role="status" aria-label={t(WORDS.pixels)}>
        <Pixels label={t(WORDS.before)} pixels={pixelsBefore} />
        <Pixels label={t(WORDS.after)} pixels={pixelsAfter} />
      </div>
    </figure>
  );
}
