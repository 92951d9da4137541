/** Answers requests from files in memory. A request is only ever looked up, never made into a path. */

import type { IncomingMessage, ServerResponse } from "node:http";
import { extname } from "node:path";
import { INDEX, type SiteFiles } from "./site-files.ts";

const TYPES: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".txt": "text/plain; charset=utf-8",
  ".md": "text/plain; charset=utf-8",
  ".json": "application/json",
  ".map": "application/json",
  ".webmanifest": "application/manifest+json",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".wasm": "application/wasm",
};

export function refuse(response: ServerResponse, status: number, why: string): void {
  response.writeHead(status, { "Content-Type": TYPES[".txt"] }).end(`${why}\n`);
}

export function answerFrom(files: SiteFiles): (request: IncomingMessage, response: ServerResponse) => void {
  const byAddress = new Map([...files].map(([name, body]) => [`/${encodeURI(name)}`, body]));
  return ({ method, url = "/" }, response) => {
    const address = url.split("?")[0].replace(/\/$/, `/${INDEX}`);
    const body = byAddress.get(address);
    if (method !== "GET" && method !== "HEAD") response.writeHead(405, { Allow: "GET, HEAD" }).end();
    else if (!body) refuse(response, 404, "Not found");
    else {
      const type = TYPES[extname(address)] ?? "application/octet-stream";
      const headers = { "Content-Type": type, "Content-Length": body.length, "Cache-Control": "no-cache" };
      const map = byAddress.has(`${address}.map`) && { SourceMap: `${address}.map` };
      response.writeHead(200, { ...headers, ...map, "X-Content-Type-Options": "nosniff" }).end(body);
    }
  };
}
