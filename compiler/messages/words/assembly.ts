/** What is said of inline assembly. */

import { type Entries, quoted } from "./wording.ts";

const REASONS = {
  frames: {
    en: "a function's frame is not laid out as Turbo C's (name the variables, and let the function end in C)",
    zh: "这里函数的栈帧与 Turbo C 的不同（请直接写变量名，并让函数在 C 里返回）",
  },
  data: {
    en: "there is no machine code here, so no data or directive can lie in it (declare data in C; db 66h works)",
    zh: "这里没有机器码，不能在其中放数据或伪指令（数据请在 C 里定义；db 66h 可以用）",
  },
  code: {
    en: "code has no addresses here, except a function's own offset and seg (jump to a label instead)",
    zh: "除了函数本身的 offset 和 seg，这里的代码没有地址（请改为跳转到标号）",
  },
  calls: {
    en: "only a C function with a fixed list of numbers or pointers can be called, and no machine code or label",
    zh: "只能调用参数个数固定、参数为数值或指针的 C 函数，不能调用机器码或标号",
  },
  coprocessor: {
    en: "there are no coprocessor instructions (use C's float or double)",
    zh: "这里没有协处理器指令（请用 C 的 float 或 double）",
  },
  protectedMode: { en: "there is no protected mode", zh: "这里没有保护模式" },
  later: {
    en: "it is not one of the 286's instructions, or of the few of the 386's that are taken",
    zh: "它不是 286 的指令，也不在这里支持的少数 386 指令之列",
  },
};
export type AsmRefusal = keyof typeof REASONS;

/** Why an instruction cannot be compiled. */
const FAULTS = {
  "asm-refused": (name: string, reason: AsmRefusal) => ({
    en: `${quoted(name)} is not supported in inline assembly: ${REASONS[reason].en}`,
    zh: `内嵌汇编不支持 ${quoted(name)}：${REASONS[reason].zh}`,
  }),
  "asm-unknown-instruction": (name: string) => ({
    en: `${quoted(name)} is not an instruction`,
    zh: `${quoted(name)} 不是汇编指令`,
  }),
  "asm-bad-operand": (text: string) => ({
    en: `${quoted(text)} cannot stand here in an operand`,
    zh: `${quoted(text)} 不能出现在操作数的这个位置`,
  }),
  "asm-wrong-operands": (name: string) => ({
    en: `${quoted(name)} cannot take these operands. Check how many there are, and which must be a register`,
    zh: `${quoted(name)} 不能带这样的操作数。请检查操作数的个数，以及哪一个必须是寄存器`,
  }),
  "asm-bad-address": () => ({
    en: "An address can add BX or BP, and SI or DI, but no other 8-bit or 16-bit register",
    zh: "地址里只能加上 BX 或 BP，以及 SI 或 DI，不能用别的 8 位或 16 位寄存器",
  }),
  "asm-sizes-differ": (name: string) => ({
    en: `The operands of ${quoted(name)} have different sizes`,
    zh: `${quoted(name)} 的操作数大小不一致`,
  }),
  "asm-needs-size": (name: string) => ({
    en: `Nothing says how many bytes ${quoted(name)} works on: write byte ptr or word ptr`,
    zh: `无法确定 ${quoted(name)} 操作几个字节：请写上 byte ptr 或 word ptr`,
  }),
  "asm-number-too-large": (value: number, bits: number) => ({
    en: `${value} does not fit in ${bits} bits`,
    zh: `${value} 超出了 ${bits} 位的范围`,
  }),
  "asm-ambiguous-member": (name: string) => ({
    en: `Several structures have a member ${quoted(name)}: say which, as in [bx].Type.member`,
    zh: `有多个结构体含有成员 ${quoted(name)}：请指明是哪一个，如 [bx].类型名.成员`,
  }),
} satisfies Entries;
type AsmFault = keyof typeof FAULTS;

export function isAsmFault(code: string): code is AsmFault {
  return code in FAULTS;
}

export const ASSEMBLY = {
  ...FAULTS,
  "asm-never-runs": (name: string, fault: AsmFault, ...subjects: unknown[]) => {
    const why: { en: string; zh: string } = Reflect.apply(FAULTS[fault], undefined, subjects);
    return {
      en: `${quoted(name)} cannot be compiled, and is left out since the program never calls it. ${why.en}`,
      zh: `${quoted(name)} 无法编译；程序从不调用它，所以已略去。${why.zh}`,
    };
  },
  "asm-comment": () => ({
    en: "What follows this ; is no instruction, so it is taken as a comment. Turbo C needs /* */ here",
    zh: "这个 ; 后面不是指令，已当作注释。在 Turbo C 里这里要用 /* */",
  }),
  "asm-pointer-too-far": () => ({
    en: "This pointer points beyond what 16 bits can reach here. Load it with les or lds",
    zh: "这个指针指向的位置超出了 16 位在这里能表示的范围。请用 les 或 lds 装入它",
  }),
  "asm-quotient-too-large": () => ({
    en: "Divide error: the quotient does not fit in its register. Was AH or DX set before the division?",
    zh: "除法错误：商超出了寄存器的范围。做除法之前设置 AH 或 DX 了吗？",
  }),
} satisfies Entries;
