/**
 * How the revisions of the machine differ in behaviour; `cards.ts` says which cards each has. A recording plays
 * on the revision that it was made on, so a correction that a program could notice is a switch in this table.
 */

/** The newest revision, which every new run gets. */
export const MACHINE_REVISION = 2;

/** Each switch, with the first revision that has it on. Once that revision is released, its rows never change. */
const SINCE = {
  /** 8259: a request ends when its line drops, as IRQ 1 does when port 60h is read. */
  requestsFollowLines: 2,
  /** 8254: in mode 4, half a count does not keep the gate from starting the counter. */
  strobeIgnoresHalfCount: 2,
  /** 8042 and keyboard: the status bits, the 16-byte buffer, commands in any order, Break and SysReq. */
  fullKeyboardProtocol: 2,
  /** Typed keys stay down for a moment for a program that watches port 60h, and do not wait for the ring. */
  typingFollowsPort: 2,
  /** MC146818: the time is bytes that count once a second, in every format, and the BIOS waits for an update. */
  countingClock: 2,
  /** INT 09h and 16h: locks under Ctrl, SysReq, the lights' byte and Alt numbers are as in the AT's BIOS. */
  atKeyboardBios: 2,
  /** INT 21h: AH=66h sets the code page, and under 936 file names are Chinese. */
  chineseNames: 2,
  /** POST leaves the beep's count in channel 2, and the size of memory in the CMOS. */
  postLeavesSettings: 2,
  /** INT 10h: a page number is taken modulo the mode's number of pages. */
  pagesWrap: 2,
  /** INT 33h: the host's screen covers the limits, motion is the mouse's own, and version 6's calls answer. */
  fullMouseDriver: 2,
  /** The drive: HZK16 is made from the large font, unless there is a file of that name. */
  servesHzk16: 2,
  /** The drive and DOS have folders, a long name finds its 8.3 file, and a handle follows a renamed file. */
  folders: 2,
  /** The drive holds 64 MB, which DOS counts in clusters of 2 KB. */
  largeDrive: 2,
  /** INT 21h: memory blocks, attributes, dates, settings, INT 23h, and no free space on drives that are not there. */
  fullDos: 2,
  /** The VGA has 2 MB and packed modes, and INT 10h has VESA's functions. */
  superVga: 2,
  /** A poll such as `kbhit` is quick while the program follows the beam. */
  quickPollsForBeam: 2,
} as const;

export type Switches = { readonly [Name in keyof typeof SINCE]: boolean };

export function switchesOf(revision: number): Switches {
  const rows = Object.entries(SINCE).map(([name, since]) => [name, since <= revision]);
  return Object.fromEntries(rows) as Switches;
}
