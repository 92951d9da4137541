/** process.h and assert.h: ending the program, and the few DOS commands that programs ask for. */

import type { Task } from "../../machine/io.ts";
import { consoleKeys } from "../../turboc/conio.ts";
import { isTextMode, setCursor, VideoData } from "../../turboc/console/video.ts";
import { StandardHandle } from "../../turboc/handles.ts";
import { Interrupt } from "../../turboc/services.ts";
import { type Header, isNull, type Runtime } from "../runtime/native.ts";
import { Errno, setErrno } from "./errno.ts";
import { getString } from "./memory.ts";
import { openFiles, printError } from "./open-files.ts";
import { abort, raise, Signal } from "./signal.ts";
import { consoleCommand, hasConsole } from "./windows-console.ts";

/** Windows's commands for the look of its console window, which ports of graphics.h taught people to use. */
const COSMETIC = /^(color|title|mode|chcp)\b/i;

function* system(c: Runtime, command: string): Task<number> {
  const { io } = c;
  if (hasConsole(c) && consoleCommand(c, command)) return 0;
  const say = (text: string): number => openFiles(c).at(StandardHandle.OUTPUT).write(text);
  if (/^(cls|clear)$/i.test(command)) {
    const corner = (io.peek(VideoData.LAST_ROW) << 8) | (io.peek(VideoData.COLUMNS) - 1);
    io.int(Interrupt.VIDEO, { ax: 0x0600, bx: isTextMode(io) ? 0x0700 : 0, dx: corner });
    setCursor(io, 0, 0);
  } else if (/^pause\b/i.test(command)) {
    const isQuiet = command.includes(">");
    if (!isQuiet) say("Press any key to continue . . .");
    if ((yield* consoleKeys(io).get()) === 0) yield* consoleKeys(io).get();
    if (!isQuiet) say("\n");
  } else if (/^echo\b/i.test(command)) say(`${command.slice(5)}\n`);
  else if (command !== "" && !COSMETIC.test(command)) say("Bad command or file name\n");
  return 0;
}

/** There are no other programs on the drive to run. */
const notFound = (c: Runtime) => () => setErrno(c, Errno.ENOENT);
const runners = ["l", "le", "lp", "lpe", "v", "ve", "vp", "vpe"].flatMap((kind) => [
  [`int exec${kind}(const char *path, ...)`, notFound],
  [`int spawn${kind}(int mode, const char *path, ...)`, notFound],
]);

export const processHeader: Header = {
  constants: { P_WAIT: 0, P_NOWAIT: 1, P_OVERLAY: 2 },
  calls: {
    ...Object.fromEntries(runners),
    "unsigned getpid(void)": (c) => () => c.io.int(Interrupt.DOS, { ax: 0x6200 }).bx,
    // It would restore the vectors that the start-up code takes, and here that takes none.
    "void _c_exit(void)": () => () => {},
    "void _exit(int code) __noreturn": (c) => (code: number) => c.io.exit(code & 0xff),
  },
  tasks: {
    "void abort(void) __noreturn": (c) =>
      function* () {
        yield* raise(c, Signal.SIGABRT);
        abort(c);
      },
    "void _cexit(void)": (c) => () => c.windUp(0),
    "void exit(int code) __noreturn": (c) => (code: number) => c.exit(code & 0xff),
    "int system(const char *command)": (c) =>
      function* (command: number) {
        if (isNull(command)) return 1;
        const line = getString(c, command);
        for (const each of c.isForWindows ? line.split("&") : [line]) yield* system(c, each.trim());
        return 0;
      },
  },
};

export const assertHeader: Header = {
  text: `
#define assert(p) ((p) ? (void)0 : __assertfail(#p, __FILE__, __LINE__))
`,
  calls: {
    "void __assertfail(const char *test, const char *file, int line) __noreturn":
      (c) => (test: number, file: number, line: number) => {
        printError(c, `Assertion failed: ${getString(c, test)}, file ${getString(c, file)}, line ${line}\n`);
        abort(c);
      },
  },
};
