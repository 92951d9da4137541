// What Turbo C's own assembler refuses, and so is in no recorded case.
import { describe, expect, test } from "vitest";
import { compile, findingsOf } from "../../../compiler/index.ts";
import { diagnosticsOf, output, run } from "../run.ts";

const ax = (code, above = "") =>
  output(`${above}\nlong f(void) {\n${code}\n}\nmain() { printf("%d", (int)f()); }`);

describe("what books wrote for other assemblers", () => {
  test.each([
    ["a brace on the next line, after which ; starts a comment", "_asm\n{\nmov ax, 5 ; inc ax\n}", 5],
    ["a brace at the end of a comment", "_asm\n{\nmov ax, 5 ; ax = 5}\ninc ax\n}", 6],
    ["Pascal's comments", "_asm {\nmov ax, 5 ; { five }\ninc ax ; { and one more }\n}", 6],
    ["a closing brace after a last ;", "_asm\n{\nmov ax, 5; }", 5],
    [
      "& before a name, as Turbo C++ 3.0 reads it",
      "int a = 7, b;\nasm { mov ax, &a; mov &b, ax; add ax, b }",
      14,
    ],
    ["a comment that settles the others", "__asm {\nmov ax, 5 ; don't { stop\ninc ax ; inc ax\n}", 6],
    [
      "a comment that starts like an instruction",
      "asm {\nmov ax, 5 ; add one to it\ninc ax; inc ax\nnop ; loop counter\n}",
      7,
    ],
    ["a comment after a single instruction", "asm mov ax, 5 ; the answer\nasm inc ax", 6],
    ["a keyword before each instruction", "__asm mov ax, 5 __asm inc ax", 6],
    [
      "labels in any case",
      "asm {\nxor ax, ax\nmov cx, 4\nAgain: add ax, cx\nloop again\njmp short done\ninc ax\ndone:\n}",
      10,
    ],
    [
      "the same @ label twice",
      "asm { mov ax, 0; mov cx, 2; @@1: inc ax; loop @@1 }\nasm { mov cx, 3; @@1: inc ax; loop @@1 }",
      5,
    ],
    [
      "32-bit registers",
      "asm { mov eax, 70000; mov ebx, 3; lea eax, [ebx * 4 + 2]; imul eax, eax, 10000; shr eax, 4 }",
      8750,
    ],
    [
      "FS and GS",
      "asm { mov ax, 6000h; mov fs, ax; mov gs, ax; mov word ptr fs:[200], 77; mov bx, 200; mov ax, [gs:bx] }",
      77,
    ],
    ["movsx and setcc", "asm { mov bl, -3; movsx ax, bl; cmp ax, 1; setl cl; movzx cx, cl; sub ax, cx }", -4],
    // 3.5 times 6 in 16.16 fixed point.
    [
      "the bytes of shrd",
      "asm { mov eax, 38000h; mov ebx, 60000h; imul ebx; db 66h, 0Fh, 0ACh, 0D0h, 16; shr eax, 16 }",
      21,
    ],
    ["the bytes of shld", "asm { mov ax, 1; mov bx, 0F000h; db 0Fh, 0A4h, 0D8h, 4 }", 0x1f],
    ["the high word of a number after db 66h", "asm { db 66h; mov ax, 1; dw 2; db 66h; shr ax, 15 }", 4],
    ["BP as a plain register", "int a = 9; asm { lea bp, a; mov ax, [bp] }", 9],
    ["variables named like operators", "int offset = 3, size = 4; asm { mov ax, offset; add ax, [size] }", 7],
    ["a negative displacement", "static int a[2] = {4, 6}; asm { lea bx, a[2]; mov ax, -2[bx] }", 4],
    [
      "the assembler's names for C's data",
      "static int a = 3; asm { mov ax, @data; mov es, ax; mov ax, es:_a }",
      3,
    ],
    ["a carry that outlives INT 10h", "asm { mov ah, 0Fh; stc; int 10h; sbb ax, ax }", -1],
    ["the result of the call before", "abs(-8); asm inc ax", 9],
  ])("%s", (_, code, wanted) => expect(ax(code)).toBe(String(wanted)));

  test("BYTE PTR where BYTE is a macro, and a directive outside every function", () => {
    const above = "#define BYTE unsigned char\nasm .386\nint n = 0x102;";
    expect(ax("asm { xor ax, ax; mov al, BYTE PTR n + 1 }", above)).toBe("1");
  });

  test("a local's address needs no SS in the small model", () => {
    expect(ax('char text[] = "AB"; asm { lea si, text; inc si; xor ax, ax; lodsb }')).toBe("66");
  });
});

test.each([
  ["ret", "asm-refused", "ret"],
  ["fld n", "asm-refused", "fld"],
  ["db 0CDh, 10h", "asm-refused", "db"],
  ["db 0Fh, 31h", "asm-refused", "db"],
  ["db 0Fh, 0ACh, 07h, 1", "asm-refused", "db"],
  ["mov ss, ax", "asm-refused", "mov ss"],
  ["jmp bx", "asm-refused", "jmp bx"],
  ["call n", "asm-refused", "call n"],
  ["mov ax, word ptr main", "asm-refused", "main"],
  ["mov ax, [offset main]", "asm-refused", "main"],
  ["mov ax, offset main + 2", "asm-refused", "main"],
  ["cpuid", "asm-refused", "cpuid"],
  ["mov es, 5", "asm-wrong-operands", "mov"],
  ["out 3C8h, al", "asm-wrong-operands", "out"],
  ["shl ax, bl", "asm-wrong-operands", "shl"],
  ["jz nowhere", "undefined-label", "nowhere"],
  ["mov ax, m", "undeclared", "m"],
])("%s is refused by name, at its line, and reading goes on", (line, code, name) => {
  const errors = diagnosticsOf(`int n;\nmain() { asm {\n${line}\nmvo ax, 1\n} }`);
  expect(errors.map(({ line, code, subjects }) => [line, code, subjects[0]])).toEqual([
    [3, code, name],
    [4, "asm-unknown-instruction", "mvo"],
  ]);
});

test.each([
  "xor ax, ax; mov es, ax; mov word ptr es:[60h * 4], offset count; mov es:[60h * 4 + 2], cs",
  "push ds; push cs; pop ds; lea dx, count; mov ax, 2560h; int 21h; pop ds",
  "push ds; mov ax, seg count; mov ds, ax; mov dx, offset _count; mov ax, 2560h; int 21h; pop ds",
  "push cs; push offset count; push 60h; call setvect; add sp, 6",
])("a handler that C never names is installed by its address: %s", (code) => {
  const source = `#include <dos.h>
    int calls;
    static void interrupt count() { calls++; }
    main() { asm { ${code}; int 60h; int 60h } printf("%d", calls); }`;
  expect(output(source)).toBe("2");
});

test("a handler keeps the registers, flags and pushed words of the code that it interrupts, and can chain", () => {
  const source = `#include <dos.h>
    int ticks, wrong; void interrupt (*old)(void);
    void interrupt tick(void) {
      asm { inc ticks; mov eax, -1; mov fs, ax; mov es, ax; mov si, ax; push ax; push ax; add sp, 4; clc; cld; pushf; call dword ptr old }
    }
    main() {
      long before = biostime(0, 0);
      old = getvect(8); setvect(8, tick);
      asm {
        mov eax, 12345678h; mov si, 7; mov fs, si; push ds; pop es; push ds; push 99; mov ds, si; std
      turn:
        stc; mov cx, 1000
      spin:
        loop spin
        jnc bad
        cmp es:ticks, 3; jb turn
        pop bx; pop ds; pushf; pop dx; cld
        cmp bx, 99; jne bad; cmp eax, 12345678h; jne bad; test dx, 400h; jz bad; mov ax, fs; cmp ax, si; je good
      bad:
        inc wrong
      good:
      }
      printf("%d %d %ld", wrong, ticks, biostime(0, 0) - before);
    }`;
  expect(output(source)).toBe("0 3 3");
});

test("popf leaves interrupts off after disable()", () => {
  expect(ax("disable(); asm { pushf; sti; popf; pushf; pop ax; and ax, 200h; sti }")).toBe("0");
});

test("nothing is said of a variable that only assembly sets or uses, or of a result that is left in AX", () => {
  const source = `#include <stdio.h>
    int twice(int n) { int spare = 2; asm { mov ax, n; imul spare } }
    int main(void) {
      int n; char text[2];
      asm { mov n, 4; mov word ptr text, 'A'; jmp done; inc n }
    done:
      printf("%d %s", twice(n), text);
      return 0;
    }`;
  const pc = run(source, { check: true });
  expect([pc.text()[0], compile(source).warnings, findingsOf(pc)]).toEqual(["8 A", [], []]);
});

test("each instruction is a place where the debugger can stop", () => {
  const { positions } = compile("main() { asm {\nmov ax, 1\ninc ax; inc ax\n} }");
  expect(positions.map(({ line }) => line)).toEqual([2, 3, 3]);
});

test.each([
  ["void (far *window)()", "dword ptr mode.window"],
  ["void far *window", "[mode.window]"],
  ["unsigned long window", "dword ptr [mode.window]"],
])("VESA's window function is called through the member %s", (member, target) => {
  const pc = run(`struct { char before[12]; ${member}; char after[240]; } mode;
    main() {
      int bank;
      asm { push ds; pop es; mov di, offset mode; mov ax, 4F01h; mov cx, 101h; int 10h }
      asm { mov ax, 4F02h; mov bx, 101h; int 10h }
      asm { xor bx, bx; mov dx, 3; call ${target} }
      asm { mov ax, 4F05h; mov bx, 100h; xor dx, dx; int 10h; mov bank, dx; mov ax, 3; int 10h }
      printf("%d", bank);
    }`);
  expect(pc.text()[0].trim()).toBe("3");
});

describe("a bad instruction", () => {
  const LIBRARY = "int a, b;\nvoid copy(void) {\nasm mov a, b\nasm fsin\n}\nvoid both(void) { copy(); }\n";

  test("is a warning in a function that main cannot reach", () => {
    const source = `${LIBRARY} main() { puts("on"); }`;
    expect(output(source)).toBe("on");
    expect(compile(source).warnings).toMatchObject([
      { code: "asm-never-runs", line: 3, message: expect.stringMatching(/'copy'.*'mov' cannot take/) },
    ]);
  });

  test.each(["both();", "if (a) copy();", "atexit(both);", "nowhere = 1;"])(
    "is refused beside %s",
    (code) => {
      expect(diagnosticsOf(`${LIBRARY} main() { ${code} }`).slice(0, 2)).toMatchObject([
        { severity: "error", code: "asm-wrong-operands", line: 3 },
        { severity: "error", code: "asm-refused", line: 4 },
      ]);
    },
  );
});
