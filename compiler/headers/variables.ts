/**
 * The library's seldom used variables. Each is a header of its own that is read when a program names it, so that
 * it takes no memory and no time in one that does not.
 */

import type { Header } from "../runtime/native.ts";
import { errorMessage, LAST_ERRNO } from "./errno.ts";
import { newPointers } from "./memory.ts";
import { KINDS } from "./string.ts";

const DECLARATIONS = [
  "unsigned char _osmajor = 5, _osminor = 0; unsigned _version = 5, _psp = 0xb0; int _8087 = 3;",
  "unsigned _stklen = 4096, _heaplen = 0;",
  "int _doserrno;",
  "int _fmode = 0x4000;",
  "char **environ = __environment();",
  "int _argc = __argumentCount(); char **_argv = __arguments();",
  `int sys_nerr = ${LAST_ERRNO + 1}; char **sys_errlist = __errorMessages();`,
  // It starts with EOF's entry.
  `char _ctype[257] = { 0, ${KINDS} };`,
];

export const variableHeaders: Readonly<Record<string, Header>> = {
  ...Object.fromEntries(DECLARATIONS.map((text, i) => [`(variables ${i})`, { text }])),
  "(initial values)": {
    calls: {
      "int __argumentCount(void)": (c) => () => c.argv.length,
      "char **__arguments(void)": (c) => () =>
        newPointers(
          c,
          c.argv.map((bytes) => {
            const block = c.heap.allocate(bytes.length + 1);
            c.ram.setBytes(c.address(block), [...bytes, 0]);
            return block;
          }),
        ),
      "char **__errorMessages(void)": (c) => () =>
        newPointers(
          c,
          Array.from({ length: LAST_ERRNO + 1 }, (_, code) => c.constant(errorMessage(code))),
        ),
    },
  },
};
