/** WebKitGTK, in a display of its own. Its driver speaks only the older WebDriver protocol, which Playwright does not. */

import { spawn } from "node:child_process";
import { mkdirSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { freePort } from "../free-port.ts";
import { WEBKIT_DRIVER } from "../installed.ts";
import type { Driver } from "./driver.ts";

/** WebDriver's code points for keys that type nothing. */
const KEYS = { Enter: "\uE006", Control: "\uE009", ArrowLeft: "\uE012", ArrowDown: "\uE015", F8: "\uE038" };

export async function startWebKit(): Promise<Driver> {
  const port = await freePort();
  const home = test.info().outputPath("home");
  mkdirSync(home, { recursive: true });
  const group = spawn(
    "xvfb-run",
    ["-a", "-s", "-screen 0 1400x900x24", `${WEBKIT_DRIVER}`, `--port=${port}`],
    {
      detached: true,
      stdio: "ignore",
      env: { ...process.env, HOME: home, NO_AT_BRIDGE: "1" },
    },
  );
  const stop = () => process.kill(-Number(group.pid));
  let address = `http://127.0.0.1:${port}`;
  async function call(path: string, body?: object, method = body ? "POST" : "GET") {
    const { value } = await (await fetch(address + path, { method, body: JSON.stringify(body) })).json();
    if (value?.error) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }
  try {
    await expect(() => call("/status")).toPass({ timeout: 60_000 });
    address += `/session/${(await call("/session", { capabilities: {} })).sessionId}`;
    await call("/window/rect", { x: 0, y: 0, width: 1366, height: 850 });
  } catch (error) {
    stop();
    throw error;
  }
  const act = (type: string, actions: object[]) =>
    call("/actions", { actions: [{ type, id: type, actions }] });
  return {
    goto: (url) => call("/url", { url }),
    reload: () => call("/refresh", {}),
    evaluate: (script, argument) =>
      call("/execute/sync", { script: `return (${script})(...arguments)`, args: [argument ?? null] }),
    clickAt: (x, y) =>
      act("pointer", [
        { type: "pointerMove", x, y },
        { type: "pointerDown", button: 0 },
        { type: "pointerUp", button: 0 },
      ]),
    press(chord) {
      const keys = chord.split("+").map((name) => KEYS[name] ?? name);
      return act("key", [
        ...keys.map((value) => ({ type: "keyDown", value })),
        ...keys.toReversed().map((value) => ({ type: "keyUp", value })),
      ]);
    },
    close: () => call("", undefined, "DELETE").finally(stop),
  };
}
