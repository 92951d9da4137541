/** A limit on the host's time that holds wherever the work has got to, even within one call of the library. */

import { createContext, Script } from "node:vm";

const context = createContext({});
const script = new Script("work()");

/** Gives undefined if the work was cut short. A machine can then be looked at, but not run on. */
export function within<Result>(ms: number, work: () => Result): Result | undefined {
  context.work = work;
  try {
    return script.runInContext(context, { timeout: ms });
  } catch (thrown) {
    if ((thrown as NodeJS.ErrnoException).code === "ERR_SCRIPT_EXECUTION_TIMEOUT") return undefined;
    throw thrown;
  } finally {
    context.work = undefined;
  }
}
