import { deflateSync } from "node:zlib";
import { encode } from "fast-png";
import { expect, test } from "vitest";
import { games } from "../../../games/all.ts";
import { boot } from "../../../index.ts";
import { machineOf } from "../../../machine/index.ts";
import {
  checkDriveFits,
  decodeLink,
  decodePng,
  encodeLink,
  formatRecording,
  parseRecording,
} from "../../../tools/formats/index.ts";
import { filmRun } from "../../../tools/recordings/index.ts";

const pc = boot(games["lesson-animation"], { files: { "ü.txt": "1" } });
pc.keyboard.type("ü");
pc.runMs(1000);
const recording = pc.recording();
const saved = formatRecording(recording);
const utf16 = Buffer.from(`\ufeff${saved}`, "utf16le");

test.each([
  ["a byte order mark and CRLF", Buffer.from(`\ufeff${saved.replaceAll("\n", "\r\n")}`)],
  ["UTF-16", utf16],
  ["big-endian UTF-16", Buffer.from(utf16).swap16()],
  ["a final Ctrl-Z", `${saved}\x1a`],
  [
    "its keys in another order",
    JSON.stringify(Object.fromEntries(Object.entries(recording).reverse()), null, "\t"),
  ],
])("a recording saved again with %s still opens", (_, content) => {
  expect(parseRecording(content)).toEqual(recording);
});

test("a link holds its value, and a cut or swollen one is refused", () => {
  const link = encodeLink(recording);
  expect([link, decodeLink(link)]).toEqual([expect.stringMatching(/^[\w-]+$/), recording]);
  for (const broken of [link.slice(0, -12), "", "%%%", link.slice(3)]) {
    expect(() => decodeLink(broken)).toThrow(/cut short or damaged/);
  }
  const swollen = deflateSync(Buffer.alloc(40 << 20, " ")).toString("base64url");
  expect(() => decodeLink(swollen)).toThrow(/larger than the limit/);
});

test.each([
  ["grey", { channels: 1, data: Uint8Array.of(0x55, 0xff) }],
  ["RGB", { channels: 3, data: Uint8Array.of(0x55, 0x55, 0x55, 0xff, 0xff, 0xff) }],
  ["16-bit grey", { channels: 1, depth: 16, data: Uint16Array.of(0x5555, 0xffff) }],
  ["2-bit grey", { channels: 1, depth: 2, data: Uint8Array.of(0b01_11_0000) }],
])("a %s PNG is read as RGBA", (_, image) => {
  const { rgba } = decodePng(encode({ width: 2, height: 1, ...image }));
  expect([...rgba]).toEqual([0x55, 0x55, 0x55, 0xff, 0xff, 0xff, 0xff, 0xff]);
});

test("a film lasts as long as the run, with one picture for each change", () => {
  const film = filmRun(machineOf(pc));
  let step = film.next();
  while (!step.done) step = film.next();
  const gif = Buffer.from(step.value);
  // Each picture's graphic control extension has its delay, in hundredths.
  const delays = [];
  const control = Buffer.from([0x21, 0xf9, 4]);
  for (let at = gif.indexOf(control); at >= 0; at = gif.indexOf(control, at + 1))
    delays.push(gif.readUInt16LE(at + 4));
  expect([gif.readUInt16LE(6), gif.readUInt16LE(8), delays.reduce((a, b) => a + b)]).toEqual([640, 480, 100]);
  expect(delays.length).toBeGreaterThan(1);
  expect(delays.length).toBeLessThan(10);
});

test("a link with any one character changed is refused, or still says the same", () => {
  const link = encodeLink(recording);
  for (let at = 0; at < link.length; at++) {
    const changed = link.slice(0, at) + (link[at] === "A" ? "B" : "A") + link.slice(at + 1);
    let value = recording;
    try {
      value = decodeLink(changed);
    } catch (error) {
      expect(error.reason).toBe("broken");
    }
    expect(value, `character ${at}`).toEqual(recording);
  }
});

test.each([".", ",", ").", "。", "%E3%80%82%E5%A5%BD"])("a link opens with %s stuck to its end", (tail) => {
  expect(decodeLink(encodeLink(recording) + tail)).toEqual(recording);
});

test("a drive is measured for a recording before it is encoded", () => {
  const drive = (last) =>
    new Map([
      ["A", new Uint8Array(12 << 20)],
      ["B", new Uint8Array(last)],
    ]);
  // Three bytes take four in base64, so 24 MB fill the 32.
  expect(() => checkDriveFits(drive(12 << 20))).not.toThrow();
  expect(() => checkDriveFits(drive(18 << 20))).toThrow("the 30 MB on its drive take 40 MB there");
});
