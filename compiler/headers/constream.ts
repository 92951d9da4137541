/**
 * constrea.h: an output stream that writes through conio.h. Most programs include it only for the three
 * headers that it brings in. All `constream` objects share the one text window.
 */

import type { Header } from "../runtime/native.ts";
import { CONSOLE_SLOT } from "./open-files.ts";

/** Each takes effect where it stands among the things written. */
const MANIPULATORS = {
  "setxy(int a, int b)": "gotoxy(m.a, m.b)",
  "setclr(int a)": "textcolor(m.a)",
  "setbk(int a)": "textbackground(m.a)",
  "setattr(int a)": "textattr(m.a)",
  "setcrsrtype(int a)": "_setcursortype(m.a)",
};

function manipulator([signature, work]: [string, string], index: number): string {
  const type = `__console_change${index}`;
  return `
struct ${type} { int a, b; };
${type} ${signature} { ${type} m; m.a = a; ${signature.includes("int b") ? "m.b = b;" : ""} return m; }
ostream &operator<<(ostream &s, ${type} m) { ${work}; return s; }`;
}

export const constreamHeader: Header = {
  includes: ["iostream.h", "iomanip.h", "conio.h"],
  text: `
class constream : public ostream {
public:
  constream() { __slot = ${CONSOLE_SLOT}; }
  void clrscr() { ::clrscr(); }
  void textmode(int mode) { ::textmode(mode); }
  void window(int left, int top, int right, int bottom) { ::window(left, top, right, bottom); }
};
${Object.entries(MANIPULATORS).map(manipulator).join("")}
`,
};
