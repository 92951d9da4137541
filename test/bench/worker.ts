/** Makes one measurement in a process of its own, so that none shapes the JIT for another. */
import { cpuTime } from "./timing.ts";

const MEASUREMENTS = {
  planar: async () => (await import("./planar.ts")).planar(),
  dosbox: async (settings) => (await import("./peers/planar.ts")).dosbox(settings),
  jsdos: async (settings) => (await import("./peers/planar.ts")).jsdos(settings),
  async bgi(call) {
    const { bgiWorkloads } = await import("./bgi.ts");
    const batch = bgiWorkloads.find(({ name }) => name === call).prepare();
    return batch() / cpuTime(batch);
  },
  game: async (id) => (await import("./machine.ts")).gameSpeed(id),
  checked: async (name) => (await import("./machine.ts")).checkedSpeed(name),
  loop: async (request) => (await import("./loops.ts")).loopSpeed(request),
  loopByCommand: async (name) => (await import("./loops.ts")).loopByCommand(name),
  kernel: async (name) => (await import("./compiled.ts")).kernel(name),
  kernelAt: async (request) => (await import("./compiled.ts")).kernelAt(request),
  kernelByGcc: async (name) => (await import("./compiled.ts")).kernelByGcc(name),
  waiting: async (name) => (await import("./compiled.ts")).waiting(name),
  debugged: async (request) => (await import("./compiled.ts")).debugged(request),
  picture: async () => (await import("./machine.ts")).picture(),
  growth: async (what) => (await import("./machine.ts")).growth(what),
  memory: async () => (await import("./machine.ts")).memory(),
  teacher: async () => (await import("./teacher.ts")).teacher(),
  class: async (options) => (await import("./class.ts")).markClass(options),
  page: async (withJsdos) => (await import("./first-frame.ts")).firstFrame(withJsdos),
  debugger: async () => (await import("./debugger.ts")).benchmarkDebugger(),
};

const [name, argument] = JSON.parse(process.argv[2]);
// js-dos would keep the process alive.
process.send(await MEASUREMENTS[name](argument), () => process.exit(0));
