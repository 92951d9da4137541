/** Finds the places in a source file that decide how long C takes, and makes each of them changeable. */

import { parseAst } from "vite";

// biome-ignore lint/suspicious/noExplicitAny: a node of ESTree has whatever its type gives it
type Node = { type: string; start: number; end: number } & Record<string, any>;

/** A number grows by one, a free call costs a tick, a yield goes, or a port is read once more. */
type Change = "more" | "not free" | "no yield" | "extra read";

export interface Site {
  change: Change;
  start: number;
  end: number;
  /** For an extra read, what has the `inb`. */
  owner?: string;
}

/** Constants that say when time passes. Any whose name ends in `_TICKS` is one too. */
export const TIMING_CONSTANTS = ["Cost", "MAX_PLAIN_CALLS", "CROSSING", "CHARGED_BYTES"];
/** In the code that `payAt` writes: the test of whether enough ticks are owed. */
const IS_DUE = />=[\d.]+/;

function within(node: Node): Node[] {
  const children = Object.values(node).flat();
  return [node, ...children.filter((child) => typeof child?.type === "string").flatMap(within)];
}

const isMethod = (node: Node, name: string): boolean =>
  node.type === "CallExpression" && node.callee.property?.name === name;
const namesIn = (node: Node): string[] =>
  within(node).flatMap((each) => (each.type === "Identifier" ? [each.name] : []));
const charges = (node: Node): Node[] => within(node).filter((each) => isMethod(each, "charge"));

/** The file's constants and functions, by name. */
function definitions(program: Node): Map<string, Node> {
  return new Map(
    program.body.flatMap((statement: Node) => {
      const node = statement.declaration ?? statement;
      if (node.type === "FunctionDeclaration") return [[node.id.name, node.body]];
      return (node.declarations ?? []).flatMap(({ id, init }: Node) =>
        id.name && init ? [[id.name, init]] : [],
      );
    }),
  );
}

/** The sums that a statement's own variables hold, where it charges those. */
function sumsCharged(statement: Node): Node[] {
  const charged = charges(statement).flatMap((call) => namesIn(call.arguments[0]));
  return within(statement).flatMap(({ id, init, left, right, type }) => {
    const [variable, value] = type === "AssignmentExpression" ? [left, right] : [id, init];
    return charged.includes(variable?.name) && value?.type === "BinaryExpression" ? [value] : [];
  });
}

/** The code that works out a cost: what is charged, what is made from `Cost`, and all that those use. */
function formulasIn(program: Node): Set<Node> {
  const defined = [...definitions(program)].filter(([, node]) => charges(node).length === 0);
  const costs = new Set(["Cost"]);
  for (let size = 0; size < costs.size; ) {
    size = costs.size;
    for (const [name, node] of defined) if (namesIn(node).some((used) => costs.has(used))) costs.add(name);
  }
  const isTiming = (name: string): boolean => TIMING_CONSTANTS.includes(name) || name.endsWith("_TICKS");
  const formulas = new Set<Node>([
    ...charges(program).map((call) => call.arguments[0]),
    ...program.body.flatMap(sumsCharged),
    ...defined.filter(([name]) => costs.has(name) || isTiming(name)).map(([, node]) => node),
  ]);
  for (const formula of formulas) {
    const used = namesIn(formula);
    for (const [name, node] of defined) if (used.includes(name)) formulas.add(node);
  }
  return formulas;
}

export function findSites(path: string, code: string): Site[] {
  const program = parseAst(code, { lang: "ts" }) as unknown as Node;
  const isGenerator = path.startsWith("compiler/generate/");
  const sites = new Map<string, Site>();
  function add(change: Change, { start, end }: Node, owner?: string): void {
    sites.set(`${start}-${end}`, { change, start, end, owner });
  }

  for (const node of [...formulasIn(program)].flatMap(within)) {
    if (node.type === "Literal" && typeof node.value === "number") add("more", node);
  }
  for (const formula of formulasIn(program)) {
    // A table of what each function costs.
    const entries: Node[] = formula.properties?.map(({ value }: Node) => value) ?? [];
    if (!entries.some(({ type }) => type === "ArrowFunctionExpression")) continue;
    for (const entry of entries) add(entry.value === 0 ? "not free" : "more", entry);
  }
  for (const node of within(program)) {
    if (node.type === "MemberExpression" && node.object.name === "Cost") add("more", node);
    if (isMethod(node, "charge")) add("more", node.arguments[0]);
    if (isGenerator && (isMethod(node, "charge") || isMethod(node, "payAt"))) add("no yield", node);
    if (isMethod(node, "delay") && node.arguments[0].type === "Literal") add("more", node.arguments[0]);
    if (isGenerator && node.callee?.name === "ticksFromMs") add("more", node);
    if (isMethod(node, "inb"))
      add("extra read", node, code.slice(node.callee.object.start, node.callee.object.end));
  }
  return [...sites.values()].sort((a, b) => a.start - b.start || b.end - a.end);
}

/** Passes each site's value through `changed(number, value, owner)`. Sites are numbered from `first`. */
export function instrument(code: string, sites: Site[], first: number): string {
  const marks = sites.flatMap(({ start, end, owner }, i) => [
    { at: start, order: i, text: `changed(${first + i}, ` },
    { at: end, order: -i - 1, text: owner ? `, ${owner})` : ")" },
  ]);
  marks.sort((a, b) => b.at - a.at || b.order - a.order);
  return marks.reduce((text, mark) => text.slice(0, mark.at) + mark.text + text.slice(mark.at), code);
}

/** What a site gives in place of `value` while it is the one that is changed. */
export function change(site: Site, value: unknown, owner: { inb(port: number): number }): unknown {
  const UNUSED_PORT = 0x80;
  switch (site.change) {
    case "more":
      if (typeof value === "function") return (...args: unknown[]) => value(...args) + 1;
      return (value as number) + 1;
    case "not free":
      return () => 1;
    case "no yield":
      return (value as string).replace(IS_DUE, ">=Infinity");
    case "extra read":
      owner.inb(UNUSED_PORT);
      return value;
  }
}
