import { execFileSync } from "node:child_process";
import { writeFiles } from "../support/command.ts";

/** A user's shell has none of what npm, vitest and CI have set for this run. */
export const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) =>
      !/^(CI$|GITHUB_ACTIONS|VITEST|NODE_ENV|npm_(config_local_prefix|lifecycle|package))/.test(name),
  ),
);
export const sh = (cwd, command, ...words) =>
  execFileSync(command, words, { cwd, env, encoding: "utf8", stdio: "pipe" });

export function install(folder, ...packages) {
  writeFiles(folder, { "package.json": '{ "type": "module", "private": true }' });
  sh(folder, "npm", "install", "--prefer-offline", "--no-audit", "--no-fund", ...packages);
}
