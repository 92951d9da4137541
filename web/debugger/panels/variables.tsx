/** The watches, and the chosen call's variables, as a tree. */

import type { JSX, TargetedKeyboardEvent } from "preact";
import type { ValueNode } from "../../../compiler/index.ts";
import { farAddress } from "../../../tools/debug/index.ts";
import { type Phrase, t } from "../../shared/settings.ts";
import { useChanged } from "../parts/changed.ts";
import type { PanelProps } from "../parts/tabs.tsx";
import { Tool } from "../parts/tool.tsx";
import { WORDS } from "../words.ts";

interface Row {
  node: ValueNode;
  /** It is the same at every stop, so what is open stays open. */
  key: string;
  /** The way to it from its root, such as `list.next.name[2]`. */
  path: string;
  depth: number;
}

function* rowsOf(row: Row, open: ReadonlySet<string>): Generator<Row> {
  yield row;
  if (!open.has(row.key)) return;
  // A group of elements is no step on the way to one.
  const base = row.path.replace(/\[\d+…\d+\]$/, "");
  for (const node of row.node.children?.() ?? []) {
    const { name } = node;
    const dot = row.node.type.endsWith("*") ? "->" : ".";
    const path = name === "*" ? `*${base}` : base + (name.startsWith("[") ? "" : dot) + name;
    yield* rowsOf({ node, key: `${row.key}/${name}`, path, depth: row.depth + 1 }, open);
  }
}

function NewWatch({ control }: PanelProps): JSX.Element {
  function keyDown({ key, isComposing, currentTarget }: TargetedKeyboardEvent<HTMLInputElement>): void {
    const expression = currentTarget.value.trim();
    if (key !== "Enter" || isComposing || expression === "") return;
    control.watches.value = [...new Set([...control.watches.value, expression])];
    currentTarget.value = "";
  }
  return (
    <div class="dbg-bar">
      <input
        class="dbg-new-watch"
        aria-label={t(WORDS.addWatch)}
        placeholder={t(WORDS.watchHint)}
        spellcheck={false}
        autocapitalize="off"
        autocomplete="off"
        onKeyDown={keyDown}
      />
    </div>
  );
}

export function VariablesPanel({ control }: PanelProps): JSX.Element {
  const { inspection, openNodes, watches } = control;
  const changed = useChanged(control);
  const open = openNodes.value;

  function setOpen(key: string, isOpen: boolean): void {
    openNodes.value = new Set(isOpen ? [...open, key] : [...open].filter((each) => each !== key));
  }

  function drawRow({ node, key, path, depth }: Row, isWatch: boolean): JSX.Element {
    const { name, text, type, address, problem, children, reread } = node;
    const digest = inspection && reread?.(inspection.peek).digest;
    // A watch may come to mean another object. A variable at another address is another call's.
    const isChanged = changed(isWatch ? key : `${key} ${address}`, `${text} ${digest}`);
    const remove = (): void => {
      watches.value = watches.value.filter((each) => each !== name);
    };
    return (
      <tr key={key} class={isWatch && depth === 0 ? "dbg-watch" : undefined}>
        <th
          scope="row"
          style={{ "--depth": depth }}
          title={address === undefined ? path : `${path}  ${farAddress(address)}`}
        >
          {children ? (
            <button
              type="button"
              aria-expanded={open.has(key)}
              onClick={() => setOpen(key, !open.has(key))}
              onKeyDown={(event) =>
                /^Arrow(Left|Right)$/.test(event.key) && setOpen(key, event.key === "ArrowRight")
              }
            >
              {name}
            </button>
          ) : (
            <span>{name}</span>
          )}
        </th>
        <td class={isChanged ? "dbg-changed" : ""} title={`${text}${problem ? ` ${t(problem)}` : ""}`}>
          {text && problem ? `${text} ` : text}
          {problem && <em>{t(problem)}</em>}
        </td>
        <td class="dbg-dim" title={type}>
          {type}
        </td>
        <td>
          {reread && (
            <Tool
              icon="undo"
              label={WORDS.lastChange(path)}
              onClick={() => control.goToLastChange(node, path)}
            />
          )}
          {isWatch && depth === 0 && <Tool icon="close" label={WORDS.removeWatch(name)} onClick={remove} />}
        </td>
      </tr>
    );
  }

  function section(title: Phrase, scope: string, nodes: ValueNode[]): JSX.Element | false {
    const roots = nodes.map((node) => ({ node, key: `${scope}/${node.name}`, path: node.name, depth: 0 }));
    return (
      nodes.length > 0 && (
        <tbody>
          <tr class="dbg-section">
            <th colSpan={4} scope="rowgroup">
              {t(title)}
            </th>
          </tr>
          {roots
            .flatMap((root) => [...rowsOf(root, open)])
            .map((row) => drawRow(row, title === WORDS.watches))}
        </tbody>
      )
    );
  }

  const name = inspection?.chosen.source.functionName ?? "";
  const watched = watches.value.map((each) => inspection?.watch(each) ?? { name: each, type: "", text: "" });
  const registers = inspection?.registers() ?? [];
  const [locals, globals] = [inspection?.nodes("locals") ?? [], inspection?.nodes("globals") ?? []];
  return (
    <div class="dbg-column">
      <NewWatch control={control} />
      <div class="dbg-tree">
        <table class="dbg-table dbg-variables" aria-label={t(WORDS.variables)}>
          <colgroup>
            <col />
            <col />
            <col />
            <col />
          </colgroup>
          {section(WORDS.watches, "?", watched)}
          {section(WORDS.registers, "%", registers)}
          {section(WORDS.localsOf(name), name, locals)}
          {section(WORDS.globals, "::", globals)}
        </table>
        {watched.length + registers.length + locals.length + globals.length === 0 && (
          <p class="dbg-empty">{t(control.isReplayed.value ? WORDS.noVariables : WORDS.notReplayed)}</p>
        )}
      </div>
    </div>
  );
}
