/** Saved hardware. Little of RAM, video memory or the drive changes, and the rest is shared with the one before. */

import type { Hardware, HardwareState } from "../../../machine/index.ts";

const PAGE_BYTES = 0x4000;
const CHANGE_BYTES = 8;
const NO_RAM = new Uint8Array(0);
const NO_PLANES = new Uint32Array(0);

function equal(a: Int32Array, b: Int32Array | undefined): b is Int32Array {
  if (a.length !== b?.length) return false;
  for (let i = 0; i < a.length; i++) if (a[i] !== b[i]) return false;
  return true;
}

function join(pages: Int32Array[], memory: ArrayBufferLike): void {
  const words = new Int32Array(memory);
  for (const [index, page] of pages.entries()) words.set(page, index * page.length);
}

export class Checkpoint {
  /** What it adds to the checkpoint before it. */
  bytes = 0;
  private readonly ram: Int32Array[];
  private readonly video: Int32Array[];
  private readonly state: HardwareState;

  constructor(hardware: Hardware, previous: Checkpoint | undefined) {
    const state = hardware.save();
    this.ram = this.pagesOf(state.ram.buffer, previous?.ram);
    this.video = this.pagesOf(state.vga.planes.buffer, previous?.video);
    this.bytes += CHANGE_BYTES * (state.vga.changes.length + state.vga.earlierChanges.length);
    // The drive copies a file before it changes one that a checkpoint holds, so those at boot cost nothing yet.
    const earlier = new Set((previous?.state ?? state).devices.drive.values());
    for (const file of state.devices.drive.values())
      if (!earlier.has(file)) this.bytes += file.buffer.byteLength;
    this.state = { ...state, ram: NO_RAM, vga: { ...state.vga, planes: NO_PLANES } };
  }

  restore(hardware: Hardware): void {
    const planes = new Uint32Array((this.video.length * PAGE_BYTES) / 4);
    join(this.ram, hardware.ram.buffer);
    join(this.video, planes.buffer);
    hardware.restore({ ...this.state, vga: { ...this.state.vga, planes } });
  }

  private pagesOf(memory: ArrayBufferLike, earlier: Int32Array[] | undefined): Int32Array[] {
    return Array.from({ length: memory.byteLength / PAGE_BYTES }, (_, index) =>
      this.share(new Int32Array(memory, index * PAGE_BYTES, PAGE_BYTES / 4), earlier?.[index]),
    );
  }

  private share(items: Int32Array, old: Int32Array | undefined): Int32Array {
    if (equal(items, old)) return old;
    this.bytes += items.byteLength;
    return items.slice();
  }
}
