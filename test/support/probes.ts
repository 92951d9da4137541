import { expect, test } from "vitest";
import { firmware } from "../../bios/index.ts";
import { Machine } from "../../machine/index.ts";

/**
 * A corrected behaviour: `probe` gives `right` on a new machine, and `released` on one of revision 1.
 * Each `released` is what the probe gave on release 0.1.0 itself.
 */
export function corrected(title, probe, right, released, options = {}) {
  test(title, () => {
    const on = (revision?) => probe(new Machine(firmware, undefined, options, revision));
    expect(on()).toEqual(right);
    expect(on(1), "revision 1").toEqual(released);
  });
}

/** Writes to ports: a port, its byte, the next port, and so on. */
export function out(pc, ...pairs) {
  for (let i = 0; i < pairs.length; i += 2) pc.io.outb(pairs[i], pairs[i + 1]);
}

export const mask = (pc, irq) => out(pc, 0x21, pc.io.inb(0x21) | (1 << irq));
export const unmask = (pc, irq) => out(pc, 0x21, pc.io.inb(0x21) & ~(1 << irq));

export function scan(pc, ...bytes) {
  pc.keyboard.scan(bytes);
  pc.runMs(1);
}
