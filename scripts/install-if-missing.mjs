// Lets `npm start` and `npm test` work in a fresh clone. It may import nothing that needs installing.
import { execSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";

const { packages } = JSON.parse(readFileSync("package-lock.json", "utf8"));

/** A tool's native part is an optional package, one for each kind of computer. */
function isForThisComputer({ os, cpu, libc }) {
  if (!os?.includes(process.platform) || cpu?.includes(process.arch) === false) return false;
  return libc?.includes(process.report.getReport().header.glibcVersionRuntime ? "glibc" : "musl") ?? true;
}

function isInstalled([folder, { version, optional, ...platform }]) {
  if (folder === "" || (optional && !isForThisComputer(platform))) return true;
  const manifest = `${folder}/package.json`;
  return existsSync(manifest) && JSON.parse(readFileSync(manifest, "utf8")).version === version;
}

// The build is the next step of both commands, so `prepare` need not do it now.
if (!Object.entries(packages).every(isInstalled)) {
  console.log("Installing the tools that the build needs. The first time, this may take a few minutes.");
  execSync("npm ci --include=dev --ignore-scripts --no-audit --no-fund", { stdio: "inherit" });
}
