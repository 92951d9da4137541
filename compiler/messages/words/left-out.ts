/** What Turbo C's library has and ours leaves out, and why. */

import { type Entries, quoted } from "./wording.ts";

const REASONS = {
  sectors: { en: "the drive holds files, and has no sectors", zh: "这里的磁盘只保存文件，没有扇区" },
  ports: { en: "this PC has no serial port and no printer", zh: "这台电脑没有串口和打印机" },
  resident: {
    en: "only one program runs, so none can stay resident",
    zh: "这里只运行一个程序，无法驻留内存",
  },
  overlays: {
    en: "code takes no memory here, so overlays are not needed",
    zh: "这里的代码不占内存，不需要覆盖技术",
  },
  controlBlocks: {
    en: "DOS here has no file control blocks (use fopen or open)",
    zh: "这里的 DOS 没有文件控制块（请用 fopen 或 open）",
  },
  dataSegment: { en: "the heap's end cannot be moved (use malloc)", zh: "堆的末端不能移动（请用 malloc）" },
  newHandler: {
    en: "new calls no handler (test its result for NULL)",
    zh: "new 不会调用处理函数（请检查结果是否为 NULL）",
  },
  fileMembers: {
    en: "a FILE has no members here (use fileno, feof, ferror or fflush)",
    zh: "这里的 FILE 没有成员（请用 fileno、feof、ferror 或 fflush）",
  },
  buffers: {
    en: "streams here have no buffer objects (use the stream's own get, put and is_open)",
    zh: "这里的流没有缓冲区对象（请用流本身的 get、put 和 is_open）",
  },
  stringStreams: {
    en: "there are no streams on strings (use sprintf and sscanf)",
    zh: "这里没有字符串流（请用 sprintf 和 sscanf）",
  },
  generics: {
    en: "there are no generic macros (write the class or the operator itself)",
    zh: "这里没有泛型宏（请直接写出类或运算符）",
  },
  numbers: { en: "there are no classes of numbers (use double)", zh: "这里没有数值类（请用 double）" },
};
export type LeftOutReason = keyof typeof REASONS;

export const LEFT_OUT = {
  "left-out": (name: string, reason: LeftOutReason) => ({
    en: `Turbo C's ${quoted(name)} is not supported: ${REASONS[reason].en}`,
    zh: `不支持 Turbo C 的 ${quoted(name)}：${REASONS[reason].zh}`,
  }),
} satisfies Entries;
