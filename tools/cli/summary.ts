import type { Machine, Status } from "../../machine/index.ts";
import { sha256 } from "../formats/index.ts";
import type { Ending } from "./length.ts";

/** What `--json` prints, and `batch` keeps for each program. */
export interface Summary {
  status: Status;
  stopped: Ending;
  ticks: number;
  frames: number;
  width: number;
  height: number;
  /** Of the screen's `indices`. */
  sha256: string;
  exitCode?: number;
  error?: string;
}

export function summarise(machine: Machine, stopped: Ending): Summary {
  const { status, ticks, frames, exit, error } = machine;
  const { width, height, indices } = machine.screen();
  return {
    status,
    stopped,
    ticks,
    frames,
    width,
    height,
    sha256: sha256(indices),
    exitCode: exit?.code,
    error: error?.message,
  };
}
