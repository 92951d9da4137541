/** What a command of the monitor is made of. */

import type { Language, Work } from "../../../machine/index.ts";
import type { Session, Stop } from "../session.ts";
import type { Address, Operands } from "./operands.ts";

export interface Host {
  /** One line, with no control character in it. */
  print(line: string, tone: "plain" | "error"): void;
  quit(): void;
  /** The language in which `help` explains the registers. It is English if there is none. */
  language?(): Language;
  /** A host that can run in real time takes over a `go` that has no limit, and says when it stops. */
  run?(stopped: (stop: Stop) => void): void;
  /** Told when a command has moved the cursor, so that such a host can stop running. */
  pause?(): void;
}

export interface Context {
  session: Session;
  host: Host;
  print(text: string): void;
  /** Where a bare `d` goes on from. */
  nextDump: Address;
}

export interface Command {
  name: string;
  usage: string;
  help: string;
  /** More lines, for `help <name>`. */
  details?: string[];
  /** What its first word may be. */
  choices?: readonly string[];
  /** It reads all of its words before it changes anything. */
  run: ((context: Context, words: Operands) => Work) | ((context: Context, words: Operands) => void);
}
