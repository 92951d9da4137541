import { aboveMain, inMain, whole } from "../example.ts";

export const SOURCE = {
  "unshowable-character": inMain('puts("5 €");', 'puts("5 EUR");'),
  "damaged-listing": whole("#include &lt;stdio.h&gt;\nvoid main() {}", "#include <stdio.h>\nvoid main() {}"),
  "unclosed-comment": inMain("/* Start afresh\nclrscr();", "/* Start afresh */\nclrscr();"),
  "unclosed-quote": inMain('puts("Hello);', 'puts("Hello");'),
  "unopened-quote": inMain('puts(Hello");', 'puts("Hello");'),
  "look-alike-character": inMain("clrscr()；", "clrscr();"),
  "stray-character": inMain("int price@ = 5;", "int price = 5;"),
  "not-a-number": inMain("int x = 3, y = 2x;", "int x = 3, y = 2 * x;"),
  "bad-octal": inMain("int month = 09;", "int month = 9;"),
  "number-too-large": inMain(`double big = 1${"0".repeat(70)};`, "double big = 1e70;"),
  "long-character": inMain("puts('Hello');", 'puts("Hello");'),
  "condition-missing-symbol": aboveMain("#if (LEVEL > 1\n#endif", "#if (LEVEL > 1)\n#endif"),
  "condition-incomplete": aboveMain("#if LEVEL >\n#endif", "#if LEVEL > 1\n#endif"),
  "condition-bad-token": aboveMain('#if LEVEL == "high"\n#endif', "#if LEVEL == 2\n#endif"),
  "condition-extra-token": aboveMain("#if LEVEL = 2\n#endif", "#if LEVEL == 2\n#endif"),
  "macro-bad-parameters": aboveMain("#define SIZE(80)", "#define SIZE (80)"),
  "macro-unclosed-call": inMain("int n = TWICE(4;", "int n = TWICE(4);", {
    above: "#define TWICE(x) (2 * (x))",
  }),
  "macro-argument-count": inMain("int n = AREA(4);", "int n = AREA(4, 3);", {
    above: "#define AREA(w, h) ((w) * (h))",
  }),
  "missing-endif": aboveMain("#ifdef DEBUG\nint steps;", "#ifdef DEBUG\nint steps;\n#endif"),
  "missing-if": aboveMain("int steps;\n#endif", "#ifdef DEBUG\nint steps;\n#endif"),
  "unknown-directive": aboveMain("#defin SIZE 80", "#define SIZE 80"),
  "line-without-number": aboveMain("#line", "#line 100"),
  "directive-without-name": aboveMain("#define 80 SIZE", "#define SIZE 80"),
  "error-directive": aboveMain(
    "#ifndef SIZE\n#error SIZE is needed\n#endif",
    "#define SIZE 80\n#ifndef SIZE\n#error SIZE is needed\n#endif",
  ),
  "include-without-name": aboveMain("#include time.h", "#include <time.h>"),
  "include-not-found": aboveMain("#include <grapics.h>", "#include <graphics.h>"),
  "includes-too-deep": aboveMain('#include "loop.h"', '#include "once.h"', {
    files: {
      "loop.h": '#include "loop.h"',
      "once.h": '#ifndef ONCE_H\n#define ONCE_H\n#include "once.h"\n#endif',
    },
  }),
  "header-needs-cpp": whole(
    "int old, new;\n#include <iostream.h>\nvoid main() {}",
    "int old, new;\n#include <stdio.h>\nvoid main() {}",
  ),
  "unknown-warning": aboveMain("#pragma nowarn late-declarations", "#pragma nowarn late-declaration"),
};
