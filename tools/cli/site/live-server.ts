/** The server of `mode12h serve <file>`: the page, the program as it is now, and word of each change. */

import { realpathSync } from "node:fs";
import { createServer, type Server, type ServerResponse } from "node:http";
import type { Arguments } from "../arguments.ts";
import { say } from "../failure.ts";
import { answerFrom, refuse } from "./file-server.ts";
import { digest, type Packed, packProgram } from "./pack-program.ts";
import { INDEX, indexAround, readSite } from "./site-files.ts";
import { watchProgram } from "./watch.ts";

const EVENTS = "events";
/** Any other name may be a web site's, pointed at this computer so as to read the source. */
const OWN_HOST = /^(127\.0\.0\.1|localhost|\[::1\])(:\d+)?$/i;

export async function createLiveServer(given: Arguments): Promise<Server> {
  const site = readSite();
  const first = await packProgram(given);
  const live = { events: EVENTS, place: digest(realpathSync(given.operands[0])) };
  const pages = new Set<ServerResponse>();
  let answer = answerFrom(site);
  let event = "";

  function publish({ manifest: packed, files, messages }: Packed): void {
    const manifest = { ...packed, live };
    const index = indexAround(site, manifest, { title: manifest.title ?? manifest.name });
    answer = answerFrom(new Map([...site, ...files, [INDEX, index]]));
    event = `data: ${JSON.stringify(manifest)}\n\n`;
    for (const page of pages) page.write(event);
    for (const message of messages) say(message);
  }

  publish(first);
  void watchProgram(given, first, (packed, changed) => {
    const { name, problems } = packed.manifest;
    const subject = changed.join(" and ") || `A file of ${name}`;
    const news = `${subject} ${changed.length > 1 ? "have" : "has"} changed`;
    say(problems.length > 0 ? `${news}, and ${name} does not compile:` : `${news}.`);
    publish(packed);
  });
  return createServer((request, response) => {
    if (!OWN_HOST.test(request.headers.host ?? ""))
      return refuse(response, 403, "Open it as 127.0.0.1 or localhost");
    if (request.method !== "GET" || request.url !== `/${EVENTS}`) return answer(request, response);
    response.writeHead(200, { "Content-Type": "text/event-stream", "Cache-Control": "no-store" });
    response.write(`retry: 1000\n${event}`);
    pages.add(response.on("close", () => pages.delete(response)));
  });
}
