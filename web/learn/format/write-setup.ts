/** What the live diagram of the write path starts with, as a `<write-path />` tag gives it. */

export const FUNCTIONS = ["replace", "and", "or", "xor"] as const;

export interface WriteSetup {
  cpu: number;
  mode: number;
  rotate: number;
  /** An index into `FUNCTIONS`. */
  function: number;
  setReset: number;
  enableSetReset: number;
  bitMask: number;
  mapMask: number;
  /** By plane. */
  latches: number[];
  /** By plane: the byte that is written over. */
  memory: number[];
}

/** Each number's attribute, and its highest value. */
const NUMBERS = {
  cpu: ["cpu", 0xff],
  mode: ["mode", 3],
  rotate: ["rotate", 7],
  "set-reset": ["setReset", 0xf],
  "enable-set-reset": ["enableSetReset", 0xf],
  "bit-mask": ["bitMask", 0xff],
  "map-mask": ["mapMask", 0xf],
} as const;

export function readWritePath(tag: string): WriteSetup {
  const setup: WriteSetup = {
    cpu: 0xff,
    mode: 0,
    rotate: 0,
    function: 0,
    setReset: 0,
    enableSetReset: 0,
    bitMask: 0xff,
    mapMask: 0xf,
    latches: [0, 0, 0, 0],
    memory: [0, 0, 0, 0],
  };
  if (!/^<write-path(\s+[\w-]+="[^"]*")*\s*\/>\s*$/.test(tag))
    throw new Error(`write the tag as a paragraph of its own, like <write-path mode="2" />, not ${tag}`);
  for (const [given, name, value] of tag.matchAll(/([\w-]+)="([^"]*)"/g)) {
    const bytes = value
      .split(" ")
      .map((word) => (/^[\da-f]{1,2}$/i.test(word) ? Number.parseInt(word, 16) : -1));
    const [field, highest] = NUMBERS[name as keyof typeof NUMBERS] ?? [];
    const operation = (FUNCTIONS as readonly string[]).indexOf(value);
    const areBytes = !bytes.includes(-1);
    if (name === "function" && operation >= 0) setup.function = operation;
    else if ((name === "latches" || name === "memory") && areBytes && bytes.length === 4) setup[name] = bytes;
    else if (field && areBytes && bytes.length === 1 && bytes[0] <= highest) setup[field] = bytes[0];
    else throw new Error(`<write-path /> cannot take ${given}`);
  }
  if (!tag.includes("memory=")) setup.memory = setup.latches;
  return setup;
}
