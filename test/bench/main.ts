/** `npm run bench [section...]`: this machine beside its peers. docs/performance.md gives the method. */
import { fork } from "node:child_process";
import { cpus } from "node:os";
import { join } from "node:path";
import { catalogue } from "../../games/index.ts";
import { missing } from "./peers/setup.ts";
import { PHASES } from "./planar.ts";

/** Each peer's best figure for each kind of work counts, whichever setting gave it. */
const SETTINGS = {
  dosbox: [
    { cycles: 200_000 },
    { cycles: 1_000_000 },
    { cycles: 5_000_000 },
    { cycles: 1_000_000, machine: "svga_s3" },
  ],
  jsdos: [
    { cycles: 200_000, machine: "svga_s3" },
    { cycles: 1_000_000, machine: "svga_s3" },
  ],
};
/** Recorded once, on a computer where DOSBox drew this many pixels a second; they need Borland's own tools. */
const REFERENCE_PIXELS = 28e6;
const BORLAND_CALLS = {
  putpixel: 1260e3,
  line: 82e3,
  bar3d: 51e3,
  circle: 5.3e3,
  floodfill: 2280,
  outtextxy: 16.3e3,
};
const BORLAND_TO_PNG_SECONDS = 2.7;
const KERNELS = ["sieve", "mandel", "sort", "fib", "string", "plasma"];
/** Release 0.1.0. */
const FIRST_RELEASE = "fc41b29";

function measure(...request) {
  const execArgv = [...process.execArgv, "--expose-gc"];
  const stdio = ["ignore", "ignore", "inherit", "ipc"];
  const child = fork(join(import.meta.dirname, "worker.ts"), [JSON.stringify(request)], {
    execArgv,
    stdio,
    timeout: 600e3,
  });
  return new Promise((resolve, reject) => {
    let result = null;
    child.on("message", (message) => {
      result = message;
    });
    child.on("close", () => (result === null ? reject(new Error(`${request[0]} failed`)) : resolve(result)));
  });
}

const round = (value) => Number(value.toPrecision(3)).toLocaleString("en");
const rate = (value) => (value >= 1e6 ? `${round(value / 1e6)} M/s` : `${round(value / 1e3)} k/s`);
const ms = (seconds) => `${round(seconds * 1000)} ms`;
const row = (...cells) => console.log(`| ${cells.join(" | ")} |`);
const atLeast = (ratio, target) => [
  `${round(ratio)}x`,
  `${round(target)}x or more`,
  ratio >= target ? "met" : "MISSED",
];
const atMost = (value, target, unit) => [
  round(value) + unit,
  `${target}${unit} or less`,
  value <= target ? "met" : "MISSED",
];
const unmeasured = (why) => ["", "", "", `not measured: ${why}`];

const peerResults = new Map();

async function peer(name) {
  if (!peerResults.has(name) && !missing(name)) {
    const runs = [];
    for (const settings of SETTINGS[name]) runs.push(await measure(name, settings));
    const best = Object.keys(PHASES).map((phase) => [phase, Math.max(...runs.map((run) => run[phase]))]);
    peerResults.set(name, { ...Object.fromEntries(best), checksums: runs.map((run) => run.checksum) });
  }
  return peerResults.get(name);
}

/** How this computer compares with the one on which Borland's figures were recorded. */
async function scale() {
  const dosbox = await peer("dosbox");
  return dosbox && dosbox.pixel / REFERENCE_PIXELS;
}

const SECTIONS = {
  async planar() {
    const ours = await measure("planar");
    const comparisons = [
      ["Pixels", "pixel", "dosbox", "DOSBox", 1.5],
      ["Pixels", "pixel", "jsdos", "js-dos", 6],
      ["Fills, bytes", "fill", "dosbox", "DOSBox", 40],
      ["Latch copies, bytes", "copy", "dosbox", "DOSBox", 150],
    ];
    for (const [work, phase, name, title, target] of comparisons) {
      const theirs = await peer(name);
      if (theirs?.checksums.some((sum) => sum !== ours.checksum))
        throw new Error(`${title} drew another picture`);
      const against = theirs && [
        `${title} ${rate(theirs[phase])}`,
        ...atLeast(ours[phase] / theirs[phase], target),
      ];
      row(
        `${work} (checksum ${ours.checksum})`,
        rate(ours[phase]),
        ...(against ?? unmeasured(missing(name))),
      );
    }
  },
  async bgi() {
    const factor = await scale();
    let product = 1;
    for (const [call, recorded] of Object.entries(BORLAND_CALLS)) {
      const ours = await measure("bgi", call);
      const theirs = recorded * factor;
      product *= ours / theirs;
      const against = factor && [
        `Borland ${rate(theirs)}, scaled by ${round(factor)}`,
        ...atLeast(ours / theirs, 3),
      ];
      row(`\`${call}\``, rate(ours), ...(against ?? unmeasured(missing("dosbox"))));
    }
    if (factor) row("Their geometric mean", "", "", ...atLeast(product ** (1 / 6), 10));
  },
  async games() {
    for (const { id, title } of catalogue.filter(({ kind }) => kind === "game")) {
      const speed = await measure("game", id);
      row(`${title.en} in play`, "", "real time", ...atLeast(speed, id === "russian-diamond" ? 3000 : 1000));
    }
  },
  async kernels() {
    const ratios = [];
    for (const name of KERNELS) {
      const ours = await measure("kernel", name);
      const old = await measure("kernelAt", { name, commit: FIRST_RELEASE });
      const gcc = await measure("kernelByGcc", name);
      if ([old, gcc].some(({ why, result }) => !why && result !== ours.result))
        throw new Error(`${name} gave ${ours.result}, against ${old.result} before and ${gcc.result} by gcc`);
      const beside = gcc.why ?? `gcc -O2 ${ms(gcc.seconds)}`;
      if (!old.why) ratios.push(old.seconds / ours.seconds);
      const against = old.why
        ? [beside, ...unmeasured(old.why).slice(1)]
        : [`${FIRST_RELEASE} ${ms(old.seconds)}; ${beside}`, ...atLeast(ratios.at(-1), 5)];
      row(`Compiled C: \`${name}.c\``, ms(ours.seconds), ...against);
    }
    if (ratios.length === 0) return;
    const product = ratios.reduce((a, b) => a * b);
    row("Their geometric mean", "", FIRST_RELEASE, ...atLeast(product ** (1 / ratios.length), 10));
  },
  async waiting() {
    for (const [name, how] of Object.entries({ "empty-loop.c": "in an empty loop", "retrace.c": "on 3DAh" }))
      row(
        `Replaying ten minutes of C that waits ${how}`,
        "",
        "",
        ...atMost(await measure("waiting", name), 5, " s"),
      );
  },
  async loops() {
    const { BY_COMMAND, LOOPS } = await import("./loops.ts");
    const wanted = new RegExp(process.env.LOOPS ?? "");
    for (const name of Object.keys(LOOPS).filter((name) => wanted.test(name))) {
      const plain = await measure("loop", { name, check: false });
      const checked = await measure("loop", { name, check: true });
      const both = `${round(plain)}x; checked ${round(checked)}x`;
      row(`A loop of ${name}`, both, "real time", ...atLeast(Math.min(plain, checked), 1));
      if (BY_COMMAND.includes(name))
        row("The same, by the command", "", "real time", ...atLeast(await measure("loopByCommand", name), 1));
    }
  },
  async debugged() {
    for (const check of [false, true]) {
      const { seconds, bytes } = await measure("debugged", { name: "stars.c", check });
      const work = `a minute of a busy C animation${check ? ", checked" : ""}`;
      row(`Debugger: opening on ${work}`, "", "", ...atMost(seconds, 2, " s"));
      row(`Debugger: memory held for ${work}`, "", "", ...atMost(bytes / 1e6, 200, " MB"));
    }
  },
  async checked() {
    for (const name of ["bounce.c", "flood.c", "a bubble sort"])
      row(`A checked run of ${name}`, "", "real time", ...atLeast(await measure("checked", name), 1));
  },
  async picture() {
    const { game, noise, fill } = await measure("picture");
    row("640x480 picture of a game", ms(game), `a fill ${ms(fill)}`, ...atMost(game / fill, 10, "x"));
    row("640x480 picture of noise", ms(noise), `a fill ${ms(fill)}`, ...atMost(noise / fill, 10, "x"));
  },
  async page() {
    const { ours, jsdos, why } = await measure("page", !missing("jsdos"));
    const against = jsdos && [`js-dos ${ms(jsdos)}`, ...atLeast(jsdos / ours, 3)];
    row(
      "Page to first game frame",
      ours ? ms(ours) : "",
      ...(against ?? unmeasured(why ?? missing("jsdos"))),
    );
  },
  async teacher() {
    const [factor, ours] = [await scale(), await measure("teacher")];
    const theirs = BORLAND_TO_PNG_SECONDS / factor;
    const against = factor && [
      `Turbo C ${ms(theirs)}, scaled by ${round(factor)}`,
      ...atLeast(theirs / ours, 8),
    ];
    row("50 lines of C to a PNG", ms(ours), ...(against ?? unmeasured(missing("dosbox"))));
  },
  async class() {
    const described = ({ cpu, memory }) => `${round(cpu)} s of CPU, ${round(memory / 2 ** 20)} MB`;
    const small = await measure("class", { size: 125, inputs: "inputs" });
    const large = await measure("class", { size: 500, inputs: "inputs" });
    const once = await measure("class", { size: 500, inputs: "inputs/1.keys" });
    row("Marking 125 programs on three inputs", described(small), "", `${round(small.seconds)} s`, "", "");
    row("Marking 500 on three inputs", described(large), "", ...atMost(large.seconds, 20, " s"));
    row("Marking 500 on one input", described(once), "", ...atMost(once.seconds, 20, " s"));
    row("Peak memory for 500", "", "that for 125", ...atMost(large.memory / small.memory, 1.25, "x"));
  },
  async growth() {
    for (const [what, title] of Object.entries({
      run: "run length",
      recording: "recording size",
      source: "source length",
    })) {
      row(`Ten times the ${title}`, "", "", ...atMost(await measure("growth", what), 12, "x"));
    }
    const { first, last } = await measure("memory");
    const megabytes = (bytes) => `${round(bytes / 2 ** 20)} MB`;
    row(
      "Memory after ten virtual hours",
      megabytes(last),
      `after one ${megabytes(first)}`,
      ...atMost(last / first, 1.05, "x"),
    );
  },
  async debugger() {
    for (const { name, value, target, unit } of await measure("debugger")) {
      const verdict =
        target === undefined ? [`${round(value)} ${unit}`, "", ""] : atMost(value, target, ` ${unit}`);
      row(`Debugger: ${name}`, "", "", ...verdict);
    }
  },
};

const asked = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SECTIONS);
const unknown = asked.find((name) => !Object.hasOwn(SECTIONS, name));
if (unknown) {
  console.error(`There is no section "${unknown}": choose from ${Object.keys(SECTIONS).join(", ")}.`);
  process.exit(2);
}
console.log(`${cpus().length} x ${cpus()[0].model}, Node ${process.version}\n`);
row("Work", "mode12h", "Against", "Result", "Target", "Verdict");
row(...Array(6).fill("---"));
for (const name of asked) await SECTIONS[name]();
console.log("\nThe peers also emulate a CPU; this machine does not.");
