/** Whatever is done in whichever tab, every state that was replaced can be had back. */

import fc from "fast-check";
import { afterAll, expect, test, vi } from "vitest";
import { EXAMPLES } from "../../../web/editor/examples/index.ts";
import { openArrivals } from "../../../web/editor/files/open.ts";
import { RunDrive } from "../../../web/editor/run-drive.ts";
import { notices } from "../../../web/shared/notices.ts";
import { bytes, everything, newBrowser, openTab, says } from "./support.ts";

afterAll(() => {
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
});

const print = ({ files, drive }) =>
  JSON.stringify([files, [...drive].map(([name, content]) => [name, new TextDecoder().decode(content)])]);
const choose = (list, n) => list[n % list.length];
const open = (workspace, path, text) => openArrivals(workspace, [{ path, file: new Blob([text]) }]);

function run(workspace, n, byUser, hasInput) {
  const before = workspace.current().drive;
  const drive = new Map(before).set(`${n % 2}.DAT`, bytes(`written ${n}`));
  new RunDrive(workspace, before, byUser).collect(drive, hasInput);
  expect(workspace.current().drive).toEqual(byUser ? drive : before);
  return { ...workspace.current(), drive };
}

/** Each is given a number that no other step has. A project that it returns has to be recoverable too. */
const STEPS = {
  type: (workspace, n) => workspace.edit(workspace.shownFile.name, `${workspace.shownFile.text}\n/* ${n} */`),
  selectAndType: (workspace, n) => workspace.edit(workspace.shownFile.name, `${n}`.repeat(20)),
  paste: (workspace, n) => workspace.paste(workspace.shownFile.name, says(`pasted ${n}`)),
  openProgram: (workspace, n) => open(workspace, `lab${n % 2}.c`, says(`opened ${n}`)),
  openHeader: (workspace, n) => open(workspace, `${n % 2}.h`, `int opened_header_${n};`),
  openData: (workspace, n) => open(workspace, `${n % 2}.dat`, `opened ${n}`),
  openExample: (workspace, n) => workspace.openExample(choose(EXAMPLES, n)),
  async openDraft(workspace, n) {
    const draft = choose(await workspace.library.list(), n);
    if (draft) await workspace.reviveDraft(draft.id, true);
  },
  deleteSource(workspace, n) {
    const { files } = workspace.current();
    if (files.length > 1) workspace.removeSource(choose(files, n));
  },
  deleteData: (workspace, n) => workspace.removeData(`${n % 2}.DAT`),
  async deleteDraft(workspace, n) {
    const draft = choose(await workspace.library.list(), n);
    if (draft) await workspace.discardDraft(draft.id, `draft ${n}`);
  },
  async restore(workspace, n) {
    const past = choose(await workspace.library.history(workspace.draftId ?? ""), n);
    if (past) workspace.restore(await workspace.library.projectOf(past.state));
  },
  run: (workspace, n) => run(workspace, n, true, false),
  runByItself: (workspace, n) => void run(workspace, n, false, false),
  typeToRunByItself: (workspace, n) => run(workspace, n, false, true),
};

const step = fc.record({
  kind: fc.constantFrom(...Object.keys(STEPS), "undo", "undo", "reload", "reload", "newTab", "fillOrFree"),
  tab: fc.nat(2),
  pick: fc.nat(9),
  /** Otherwise the next step comes before the database has been written, or other tabs have heard. */
  waits: fc.boolean(),
});

let isFull = false;
const { put } = IDBObjectStore.prototype;
vi.spyOn(IDBObjectStore.prototype, "put").mockImplementation(function (...given) {
  if (isFull) throw new DOMException("full", "QuotaExceededError");
  return put.apply(this, given);
});

async function play(steps) {
  newBrowser();
  isFull = false;
  const tabs = [{ ...(await openTab()), offers: [] }];
  const [owed, typedOn] = [new Set(), new Set()];
  const owe = (workspace) => workspace.draftId && owed.add(print(workspace.current()));

  for (const [i, { kind, tab: which, pick, waits }] of steps.entries()) {
    const tab = choose(tabs, which);
    const { workspace } = tab;
    // Typing only adds, so the state after it stands for the one before.
    if (kind === "type") typedOn.add(print(workspace.current()));
    else owe(workspace);
    notices.value = [];
    if (kind === "newTab") tabs.push({ ...(await openTab()), offers: [] });
    else if (kind === "fillOrFree") isFull = !isFull;
    else if (kind === "reload") {
      tab.close();
      Object.assign(tab, await openTab(tab.session), { offers: [] });
    } else if (kind === "undo") await choose(tab.offers, pick)?.run();
    else {
      const result = await STEPS[kind](workspace, i * 10 + pick);
      if (result?.files && kind !== "run") owed.add(print(result));
    }
    if (kind === "type") owe(workspace);
    tab.offers.push(...notices.value.flatMap(({ action }) => action ?? []));
    if (!waits) continue;
    for (const each of tabs) await each.library.list();
    for (const each of tabs) await each.workspace.onOtherTab(each.workspace.draftId);
  }

  for (const tab of tabs) {
    owe(tab.workspace);
    tab.close();
  }
  isFull = false;
  const drafts = await everything((await openTab()).library);
  const kept = new Set(drafts.flatMap(({ project, history }) => [project, ...history].map(print)));
  expect([...owed].filter((state) => !kept.has(state) && !typedOn.has(state))).toEqual([]);
}

test("every state that was ever replaced is still there", () =>
  fc.assert(fc.asyncProperty(fc.array(step, { minLength: 10, maxLength: 60, size: "max" }), play), {
    seed: 12,
    numRuns: 60,
  }));
