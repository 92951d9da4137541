/** ES2023's copying methods, which Chrome 109 lacks. They are all that it lacks of tsconfig.json's `lib`. */

function supply(prototype: object, methods: object): void {
  for (const [name, value] of Object.entries(methods)) {
    if (!(name in prototype))
      Object.defineProperty(prototype, name, { value, writable: true, configurable: true });
  }
}

/** A typed array has these too, and its `slice` keeps its type. */
const COPYING = {
  toReversed(this: unknown[]): unknown[] {
    return this.slice().reverse();
  },
  toSorted(this: unknown[], compare?: (a: unknown, b: unknown) => number): unknown[] {
    return this.slice().sort(compare);
  },
  with(this: unknown[], index: number, value: unknown): unknown[] {
    const at = index < 0 ? index + this.length : index;
    if (at < 0 || at >= this.length) throw new RangeError(`Invalid index: ${index}`);
    const copy = this.slice();
    copy[at] = value;
    return copy;
  },
};

supply(Object.getPrototypeOf(Uint8Array.prototype), COPYING);
supply(Array.prototype, {
  ...COPYING,
  toSpliced(this: unknown[], ...change: [start: number, count: number, ...items: unknown[]]): unknown[] {
    const copy = this.slice();
    copy.splice(...change);
    return copy;
  },
});
