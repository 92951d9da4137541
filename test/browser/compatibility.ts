/** Finds what a built file uses that the oldest browsers lack, by MDN's compatibility data. */

import { createRequire } from "node:module";
import { parse } from "postcss";
import { parseAst } from "vite";
import { OLDEST_BROWSERS } from "../../scripts/site/browsers.ts";

const { api, css, javascript } = createRequire(import.meta.url)("@mdn/browser-compat-data");
const GLOBALS = { ...api, ...javascript.builtins };

function isLacking(feature): boolean {
  if (!feature?.__compat) return false;
  return Object.entries(OLDEST_BROWSERS).some(
    ([browser, oldest]) =>
      ![feature.__compat.support[browser]]
        .flat()
        .some(({ version_added, version_removed, flags, prefix, alternative_name }) => {
          const since = Number.parseFloat(String(version_added).replace("≤", ""));
          const isGone = Number.parseFloat(version_removed) <= oldest;
          return since <= oldest && !isGone && !flags && !prefix && !alternative_name;
        }),
  );
}

const own = (table, name) => (table && Object.hasOwn(table, name) ? table[name] : undefined);

/** The types of values are not known, so a member counts only if every interface that has one so named lacks it. */
const membersLacking = new Map();
for (const members of Object.values(GLOBALS)) {
  if (isLacking(members)) continue;
  for (const [key, feature] of Object.entries(members)) {
    const name = key.replace(/^(.*)_event$/, "on$1").toLowerCase();
    membersLacking.set(name, (membersLacking.get(name) ?? true) && isLacking(feature));
  }
}

function* nodesOf(node) {
  if (node.type) yield node;
  for (const child of Object.values(node)) if (child && typeof child === "object") yield* nodesOf(child);
}

/** Globals, their static members, methods that the scripts call but do not define, and attributes and events in JSX. */
export function lackingInScripts(scripts: string[]): string[] {
  const found = new Set<string>();
  const [called, defined] = [new Set<string>(), new Set<string>()];
  for (const script of scripts) {
    for (const node of nodesOf(parseAst(script))) {
      const global = node.type === "Identifier" && /^[A-Z]\w{2}/.test(node.name) && node.name;
      if (node.type === "MemberExpression" && !node.computed) {
        const [object, member] = [node.object.name, node.property.name];
        const members = own(
          GLOBALS,
          { navigator: "Navigator", document: "Document", window: "Window" }[object] ?? object,
        );
        if (isLacking(members)) found.add(object);
        else if (isLacking(own(members, `${member}_static`) ?? own(members, member)))
          found.add(`${object}.${member}`);
        node.property.name = `.${member}`;
      } else if (node.key && !node.computed) {
        const name = node.key.name ?? String(node.key.value);
        if (/^(on[A-Z]|popover)/.test(name) && membersLacking.get(name.toLowerCase())) found.add(name);
        defined.add(name);
        node.key.name = `.${name}`;
      } else if (node.type === "AssignmentExpression") defined.add(node.left.property?.name);
      else if (node.type === "CallExpression") called.add(node.callee.property?.name ?? "");
      else if (global && isLacking(own(GLOBALS, global))) found.add(global);
    }
  }
  for (const name of called)
    if (!defined.has(name) && membersLacking.get(name.toLowerCase())) found.add(`.${name}()`);
  return [...found].sort();
}

const FUNCTIONS = { ...css.types, ...css.types.color, ...css.types.image, ...css.types.gradient };

/** What stands inside `@supports` has its fallback outside. */
export function lackingInStyles(sheet: string): string[] {
  const found = new Set<string>();
  const check = (feature, name) => isLacking(feature) && found.add(name);
  const root = parse(sheet);
  root.walkAtRules("supports", (rule) => void rule.remove());
  root.walkAtRules(({ name }) => void check(own(css["at-rules"], name), `@${name}`));
  root.walkRules(({ selector, parent }) => {
    if (parent.type === "rule") found.add("nesting");
    for (const [pseudo, name] of selector.matchAll(/::?(\w[\w-]*)/g)) check(own(css.selectors, name), pseudo);
  });
  root.walkDecls(({ prop, value }) => {
    const property = own(css.properties, prop);
    check(property, prop);
    for (const [, word, call] of value.matchAll(/(?<![\w-])([a-z][\w-]*)(\()?/g)) {
      if (call) check(own(FUNCTIONS, word), `${word}()`);
      else if (!isLacking(property)) check(own(property, word), `${prop}: ${word}`);
    }
    for (const [, unit] of value.matchAll(/\d([a-z]+)\b/g)) check(own(css.types.length, unit), unit);
  });
  return [...found].sort();
}
