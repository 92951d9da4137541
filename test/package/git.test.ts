// What an outside project gets from a git URL.
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT, workspace, writeFiles } from "../support/command.ts";
import { install, sh } from "./support.ts";

test("it installs from a git URL, and builds itself", () => {
  const scratch = workspace().path();
  const repository = join(scratch, "repository");
  mkdirSync(repository);
  const unwanted = /^(\.git|node_modules|dist|test|test-results)$/;
  for (const name of readdirSync(ROOT).filter((entry) => !unwanted.test(entry))) {
    cpSync(join(ROOT, name), join(repository, name), { recursive: true });
  }
  const git = (...words) =>
    sh(repository, "git", "-c", "user.name=test", "-c", "user.email=test@example.com", ...words);
  git("init");
  git("add", ".");
  git("commit", "--no-gpg-sign", "-m", "A copy");
  const user = join(scratch, "from-git");
  const [, flag] = /^npm install (\S+) <.*git URL>$/m.exec(readFileSync(join(ROOT, "README.md"), "utf8"));
  // An older npm is made as strict as npm 12.
  writeFiles(user, { ".npmrc": "allow-git=none\n" });
  install(user, flag, `git+file://${repository}`);
  expect(sh(user, "npx", "mode12h", "run", "lesson-keycodes", "--keys", "{Left}", "--text")).toContain(
    "0x4b00",
  );
  expect(existsSync(join(user, "node_modules/mode12h/dist/site/index.html"))).toBe(true);
});
