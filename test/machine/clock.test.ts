// Right values are from the MC146818A data sheet and the listing of IBM's AT BIOS.
import { corrected, out } from "../support/probes.ts";

function cmos(pc, ...indexes) {
  return indexes.map((index) => {
    out(pc, 0x70, index);
    return pc.io.inb(0x71);
  });
}

function setCmos(pc, ...pairs) {
  for (let i = 0; i < pairs.length; i += 2) out(pc, 0x70, pairs[i], 0x71, pairs[i + 1]);
}

corrected(
  "a date may be impossible while it is being written",
  (pc) => {
    setCmos(pc, 7, 0x31, 8, 0x12);
    return cmos(pc, 7, 8);
  },
  [0x31, 0x12],
  [0x01, 0x12],
);

corrected(
  "an update sets its flag in register C, and a read clears it",
  (pc) => {
    const before = cmos(pc, 0xc);
    pc.runMs(2500);
    const polled = cmos(pc, 0xc, 0xc);
    setCmos(pc, 0xb, 0x12);
    pc.runMs(1000);
    return [...before, ...polled, ...cmos(pc, 0xc)];
  },
  [0, 0x10, 0, 0x90],
  [0, 0, 0, 0],
);

corrected(
  "registers C and D are read-only, and SET turns the update interrupt off",
  (pc) => {
    setCmos(pc, 0xc, 0xff, 0xd, 0, 0xb, 0x12, 0xb, 0x92);
    return cmos(pc, 0xc, 0xd, 0xb);
  },
  [0, 0x80, 0x82],
  [0xff, 0, 0x92],
);

corrected(
  "the clock stands while its divider is held, and goes on half a second after",
  (pc) => {
    setCmos(pc, 0xa, 0x76);
    pc.runMs(3100);
    setCmos(pc, 0xa, 0x26);
    return [499, 2, 1000].flatMap((ms) => {
      pc.runMs(ms);
      return cmos(pc, 0);
    });
  },
  [0, 1, 2],
  [3, 3, 4],
);

/** The hour and the day, a second after this hour's last second on the 2nd, in the format of register B. */
const hourAfter = (format, hour, fiftyNine) => (pc) => {
  setCmos(pc, 0xb, 0x80 | format, 4, hour, 2, fiftyNine, 0, fiftyNine, 0xb, format);
  pc.runMs(1001);
  return cmos(pc, 4, 7);
};

corrected("in 12 hours, 1 PM follows 12 PM", hourAfter(0, 0x92, 0x59), [0x81, 2], [0x21, 5]);
corrected("in 12 hours, 12 AM of the next day follows 11 PM", hourAfter(0, 0x91, 0x59), [0x12, 3], [0x20, 5]);
corrected("in binary, hour 16 follows 15", hourAfter(6, 15, 59), [16, 2], [0x15, 2]);

corrected(
  "the weekday is a counter of its own, and DOS does not rely on it",
  (pc) => {
    setCmos(pc, 0xb, 0x82, 6, 7, 0xb, 0x02);
    const written = [...cmos(pc, 6), pc.io.int(0x21, { ax: 0x2a00 }).ax & 0xff];
    pc.runMs(3000);
    return [...written, ...cmos(pc, 6)];
  },
  [7, 3, 1],
  [4, 3, 5],
  { date: "1993-06-02T23:59:58" },
);

for (const [date, next] of [
  ["1999-12-31", [0x20, 0x00, 0x01, 0x01]],
  ["2000-02-28", [0x20, 0x00, 0x02, 0x29]],
  ["1993-02-28", [0x19, 0x93, 0x03, 0x01]],
  ["1993-06-30", [0x19, 0x93, 0x07, 0x01]],
]) {
  corrected(
    `the day after ${date}`,
    (pc) => {
      pc.runMs(1001);
      return cmos(pc, 0x32, 9, 8, 7);
    },
    next,
    next,
    { date: `${date}T23:59:59` },
  );
}

/** The different answers of INT 1Ah while an update goes by. */
const answers = (ax) => (pc) => {
  pc.runMs(995);
  const seen = new Set();
  for (let i = 0; i < 4000; i++) {
    const { cx, dx } = pc.io.int(0x1a, { ax });
    seen.add((cx * 0x10000 + dx).toString(16));
  }
  return [...seen];
};

corrected(
  "INT 1Ah never mixes two times",
  answers(0x0200),
  ["12595900", "13000000"],
  ["12595900", "12000000", "13000000"],
  { date: "1993-06-02T12:59:59" },
);
corrected(
  "INT 1Ah never mixes two dates",
  answers(0x0400),
  ["19991231", "20000101"],
  ["19991231", "19000101", "20000101"],
  { date: "1999-12-31T23:59:59" },
);

corrected(
  "INT 1Ah keeps the daylight saving flag in register B",
  (pc) => {
    pc.io.int(0x1a, { ax: 0x0300, cx: 0x1200, dx: 1 });
    return [pc.io.int(0x1a, { ax: 0x0200 }).dx, ...cmos(pc, 0xb)];
  },
  [1, 3],
  [0, 2],
);

corrected(
  "the set-up memory has the 640 KB, under a checksum that holds",
  (pc) => {
    const sum = cmos(pc, ...Array.from({ length: 30 }, (_, i) => 0x10 + i)).reduce((a, b) => a + b);
    const [low, high, sumHigh, sumLow] = cmos(pc, 0x15, 0x16, 0x2e, 0x2f);
    return [high * 256 + low, sumHigh * 256 + sumLow - sum];
  },
  [640, 0],
  [0, 0],
);
