/** Serves the built page, with somebody's own program if one is named, and nothing else, to this computer only. */

import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { type Arguments, numberOption } from "./arguments.ts";
import { ExitCode, Failure, printable, reason } from "./failure.ts";
import { answerFrom } from "./site/file-server.ts";
import { readSite } from "./site/site-files.ts";

const HOST = "127.0.0.1";
/** The same port each time, since the browser keeps saved games by address. */
const DEFAULT_PORT = 8012;

export function createSiteServer(folder?: string): Server {
  return createServer(answerFrom(readSite(folder)));
}

export async function serve(given: Arguments): Promise<number> {
  const asked = numberOption(given.values, "port", 65535, true);
  const path = given.operands.at(0);
  const forProgram = Object.keys(given.values).find((option) => option !== "port");
  if (path === undefined && forProgram) throw new Failure(`--${forProgram} is for a program: name its file`);
  const server =
    path === undefined
      ? createSiteServer()
      : await (await import("./site/live-server.ts")).createLiveServer(given);
  const listen = (port: number): Promise<unknown> => once(server.listen(port, HOST), "listening");
  try {
    await (asked === undefined ? listen(DEFAULT_PORT).catch(() => listen(0)) : listen(asked));
  } catch (thrown) {
    throw new Failure(`cannot serve on port ${asked}: ${reason(thrown)}`);
  }
  const { port } = server.address() as AddressInfo;
  process.stdout.write(printable(`${path ?? "mode12h"} is at http://${HOST}:${port}/\n`));
  return ExitCode.OK;
}
