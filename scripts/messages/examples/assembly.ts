import { aboveMain, inMain } from "../example.ts";

const NUMBERS = { above: "int a, b;" };

export const ASSEMBLY = {
  "asm-refused": inMain("asm mov ax, [bp + 6]", "asm mov ax, a", NUMBERS),
  "asm-unknown-instruction": inMain("asm move ax, 13h", "asm mov ax, 13h"),
  "asm-bad-operand": inMain("asm mov ax, 0A000", "asm mov ax, 0A000h"),
  "asm-wrong-operands": inMain("asm mov a, b", "asm mov ax, b\nasm mov a, ax", NUMBERS),
  "asm-bad-address": inMain("asm mov al, [cx]", "asm mov bx, cx\nasm mov al, [bx]"),
  "asm-sizes-differ": inMain("asm mov ax, bl", "asm mov al, bl\nasm mov ah, 0"),
  "asm-needs-size": inMain("asm cmp [bx], 0", "asm cmp byte ptr [bx], 0"),
  "asm-number-too-large": inMain("asm mov al, 320", "asm mov ax, 320"),
  "asm-ambiguous-member": inMain("asm mov ax, [bx].y", "asm mov ax, [bx].Point.y", {
    above: "struct Point { int x, y; };\nstruct Row { int y; };",
  }),
  "asm-never-runs": aboveMain(
    "void copy(void) {\n  asm mov a, b\n}",
    "void copy(void) {\n  asm mov ax, b\n  asm mov a, ax\n}",
    NUMBERS,
  ),
  "asm-comment": inMain("asm {\n  mov ax, 3 ; the text mode\n}", "asm {\n  mov ax, 3 /* the text mode */\n}"),
  "asm-pointer-too-far": inMain(
    "char *screen = MK_FP(0xB800, 0);\nasm mov di, screen",
    "char *screen = MK_FP(0xB800, 0);\nasm les di, screen",
  ),
  "asm-quotient-too-large": inMain(
    "asm { mov dx, 320; mov ax, 100; mov bx, 7; div bx }",
    "asm { xor dx, dx; mov ax, 100; mov bx, 7; div bx }",
  ),
};
