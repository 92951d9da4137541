import { expect, test } from "vitest";
import { firmware } from "../../bios/index.ts";
import { CARDS, Hardware, Machine, startReplay } from "../../machine/index.ts";
import { endOfTick, finish, Session } from "../../tools/debug/index.ts";

const LATCH = {
  name: "latch",
  ports: { 0x300: "Latch", 0x301: "Revision" },
  since: 2,
  device: ({ revision }) => ({
    state: { value: 0 },
    read(port) {
      return port === 0x300 ? this.state.value : revision;
    },
    write(_, value) {
      this.state.value = value;
    },
  }),
};

const withLatch = (revision) =>
  new Hardware({ revision, seconds: 0, country: 1, files: new Map(), fonts: [] }, [...CARDS, LATCH]);

test.each([
  [1, [0xff, 0xff]],
  [2, [0x5a, 2]],
  [3, [0x5a, 3]],
])("a card since revision 2, in a machine of revision %i", (revision, answers) => {
  const hardware = withLatch(revision);
  hardware.writePort(0x300, 0x5a);
  expect([hardware.readPort(0x300), hardware.readPort(0x301)]).toEqual(answers);
});

test("a row in the table is all that a card needs to be saved and restored", () => {
  const [hardware, spare] = [withLatch(2), withLatch(2)];
  hardware.writePort(0x300, 7);
  const saved = hardware.save();
  hardware.writePort(0x300, 8);
  spare.restore(saved);
  spare.writePort(0x300, 9);
  spare.restore(saved);
  expect(spare.readPort(0x300)).toBe(7);
});

test("no two cards share a port", () => {
  const ports = CARDS.flatMap((card) => Object.keys(card.ports));
  expect(new Set(ports).size).toBe(ports.length);
});

test.each([1, 2])(
  "revision %i lasts through a replay, the debugger's branches and a new recording",
  (revision) => {
    const SIGNATURE = 0x4f0;
    const signing = {
      ...firmware,
      post(io, given) {
        io.poke(SIGNATURE, given);
        return firmware.post(io, given);
      },
    };
    const first = new Machine(signing, undefined, {}, revision);
    expect(first.ticks).toBe(0);
    first.runMs(500);
    const recording = first.recording();
    const resumed = startReplay(signing, recording, undefined);
    resumed.runToTick(recording.end);

    const session = new Session(resumed);
    expect(finish(session.open())).toBe(true);
    finish(session.seek(endOfTick(1000)));
    finish(session.goOn());
    const branch = session.close();
    expect(branch).not.toBe(resumed);
    for (const machine of [first, resumed, branch]) {
      expect([machine.io.peek(SIGNATURE), machine.recording().machine]).toEqual([revision, revision]);
    }
  },
);
