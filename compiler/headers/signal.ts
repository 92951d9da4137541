/** signal.h and locale.h. Only `raise` and `abort` send signals, and there is only the C locale. */

import type { Task } from "../../machine/io.ts";
import type { Header, Runtime } from "../runtime/native.ts";
import { Errno, setErrno } from "./errno.ts";
import { perRun } from "./memory.ts";
import { printError } from "./open-files.ts";

export const Signal = { SIGINT: 2, SIGILL: 4, SIGFPE: 8, SIGSEGV: 11, SIGTERM: 15, SIGABRT: 22 } as const;
const Action = { DEFAULT: 0, IGNORE: 1 } as const;
const ABORT_CODE = 3;

const actions = perRun(
  () => new Map<number, number>(Object.values(Signal).map((each) => [each, Action.DEFAULT])),
);

export function abort(c: Runtime): never {
  printError(c, "Abnormal program termination\n");
  return c.io.exit(ABORT_CODE);
}

export function* raise(c: Runtime, signal: number): Task<number> {
  const action = actions(c).get(signal);
  if (action === undefined) return 1;
  if (action === Action.DEFAULT) return signal === Signal.SIGABRT ? abort(c) : c.io.exit(1);
  if (action === Action.IGNORE) return 0;
  actions(c).set(signal, Action.DEFAULT);
  yield* c.call(action, signal);
  return 0;
}

export const signalHeader: Header = {
  constants: Signal,
  text: `
typedef int sig_atomic_t;
#define SIG_DFL ((void (*)(int))0)
#define SIG_IGN ((void (*)(int))1)
#define SIG_ERR ((void (*)(int))-1)
void (*signal(int number, void (*action)(int)))(int) { return (void (*)(int))__signal(number, (long)action); }
`,
  calls: {
    "long __signal(int number, long action)": (c) => (signal: number, action: number) => {
      const earlier = actions(c).get(signal);
      if (earlier === undefined) return setErrno(c, Errno.EINVAL);
      actions(c).set(signal, action >>> 0);
      return earlier;
    },
  },
  tasks: { "int raise(int number)": (c) => (signal: number) => raise(c, signal) },
};

export const localeHeader: Header = {
  includes: ["stddef.h"],
  constants: { LC_ALL: 0, LC_COLLATE: 1, LC_CTYPE: 2, LC_MONETARY: 3, LC_NUMERIC: 4, LC_TIME: 5 },
  text: `
struct lconv {
  char *decimal_point, *thousands_sep, *grouping, *int_curr_symbol, *currency_symbol;
  char *mon_decimal_point, *mon_thousands_sep, *mon_grouping, *positive_sign, *negative_sign;
  char int_frac_digits, frac_digits, p_cs_precedes, p_sep_by_space, n_cs_precedes, n_sep_by_space;
  char p_sign_posn, n_sign_posn;
};
char *setlocale(int, const char *wanted) { return !wanted || !*wanted || (*wanted == 'C' && !wanted[1]) ? "C" : 0; }
struct lconv *localeconv(void) {
  static struct lconv __c = { ".", "", "", "", "", "", "", "", "", "", 127, 127, 127, 127, 127, 127, 127, 127 };
  return &__c;
}
`,
};
