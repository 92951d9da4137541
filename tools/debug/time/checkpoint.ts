/** Saved hardware. Little of RAM or of the drive changes, so what has not is shared with the one before. */

import type { Hardware, HardwareState } from "../../../machine/index.ts";

const PAGE_BYTES = 0x4000;
const NO_RAM = new Uint8Array(0);

function equal(a: Int32Array, b: Int32Array | undefined): b is Int32Array {
  if (a.length !== b?.length) return false;
  for (let i = 0; i < a.length; i++) if (a[i] !== b[i]) return false;
  return true;
}

export class Checkpoint {
  /** What it adds to the checkpoint before it. */
  bytes: number;
  private readonly pages: Int32Array[] = [];
  private readonly state: HardwareState;

  constructor(hardware: Hardware, previous: Checkpoint | undefined) {
    const state = hardware.save();
    this.bytes = state.vga.planes.byteLength;
    for (let at = 0; at < state.ram.length; at += PAGE_BYTES) {
      const page = new Int32Array(state.ram.buffer, at, PAGE_BYTES / 4);
      this.pages.push(this.share(page, previous?.pages[at / PAGE_BYTES]));
    }
    // The drive copies a file before it changes one that a checkpoint holds, so those at boot cost nothing yet.
    const earlier = new Set((previous?.state ?? state).devices.drive.values());
    for (const file of state.devices.drive.values())
      if (!earlier.has(file)) this.bytes += file.buffer.byteLength;
    this.state = { ...state, ram: NO_RAM };
  }

  restore(hardware: Hardware): void {
    const words = new Int32Array(hardware.ram.buffer);
    for (const [index, page] of this.pages.entries()) words.set(page, index * page.length);
    hardware.restore(this.state);
  }

  private share(items: Int32Array, old: Int32Array | undefined): Int32Array {
    if (equal(items, old)) return old;
    this.bytes += items.byteLength;
    return items.slice();
  }
}
