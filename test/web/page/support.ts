/** Tabs of the page with no browser: each is a stage, on storage in memory. */

import { signal } from "@preact/signals";
import { vi } from "vitest";
import { Stage } from "../../../web/page/stage.ts";
import { parseAddress } from "../../../web/shared/address.ts";
import { Store } from "../../../web/shared/store.ts";

/** As in a browser, its items are its own properties. */
export function storage(items = {}, limit = () => Infinity) {
  const methods = {
    getItem: (key) => area[key] ?? null,
    removeItem: (key) => delete area[key],
    setItem(key, text) {
      if (Object.values({ ...area, [key]: text }).join("").length > limit())
        throw new DOMException("full", "QuotaExceededError");
      area[key] = text;
    },
  };
  const area = Object.assign(Object.create(methods), items);
  return area;
}

let boots = 0;

export async function openTab(local, address, session = storage(), hosted = undefined) {
  const route = signal(parseAddress(address));
  const language = signal("en");
  function go(to) {
    address = to;
    route.value = parseAddress(to);
  }
  const stage = new Stage({
    route,
    go,
    language,
    browser: new Store(() => local),
    tab: new Store(() => session),
  });
  stage.hosted.value = hosted;
  const tab = {
    stage,
    language,
    get run() {
      return stage.run.value;
    },
    get machine() {
      return tab.run.machine;
    },
    get others() {
      return stage.keeper.others(tab.run);
    },
    /** Does what brings another run to the screen, and waits for that. */
    async load(act) {
      vi.setSystemTime(Date.UTC(2020, 0, 1, 0, 0, ++boots));
      const before = tab.run;
      act();
      await vi.waitUntil(() => (tab.run && tab.run !== before) || stage.failure.value, {
        interval: 1,
        timeout: 60_000,
      });
      return tab;
    },
    go: (to) => tab.load(() => go(to)),
    reset: () => tab.load(() => stage.reset()),
    goBackTo: (other) => tab.load(() => stage.goBackTo(other)),
    /** Types, and lets the page save. Gives the run so far. */
    play(keys, ms = 500) {
      tab.machine.keyboard.type(keys);
      tab.machine.runMs(ms);
      stage.save();
      return tab.machine.recording();
    },
    reload() {
      stage.save();
      return openTab(local, address, session, stage.hosted.value);
    },
  };
  return tab.load(() => stage.start());
}
