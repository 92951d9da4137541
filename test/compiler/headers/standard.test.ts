/** Expected values are the C standard's, or those of Borland's library reference where it differs. */

import { expect, test } from "vitest";
import { headers } from "../../../compiler/headers/index.ts";
import { compile } from "../../../compiler/index.ts";
import { boot } from "../../../index.ts";
import { outputOf, runC, screens, values } from "./run.ts";

test.each(["T.C", "T.CPP"])("every header and every prototype compiles, and binds, in %s", (name) => {
  const includes = Object.keys(headers).map((header) => `#include <${header}>\n`);
  const prototypes = Object.values(headers).flatMap(({ calls, tasks }) =>
    Object.keys({ ...calls, ...tasks }),
  );
  const uses = prototypes.map((prototype) => {
    const [, routine, list] = /(\w+)\((.*)\)( __\w+)?$/.exec(prototype);
    const parameters = list.replace(/\(const.*\)|, \.\.\./, "").split(",");
    return `${routine}(${list === "void" ? "" : parameters.map((each) => (/COORD \w/.test(each) ? "corner" : 0))});`;
  });
  const pc = boot(
    compile(
      `${includes.join("")}int no; COORD corner; int main() { if (no) { ${uses.join("\n")} } return 5; }`,
      { name },
    ),
  );
  pc.runUntilIdle({ maxMs: 100 });
  expect(pc.exit?.code ?? pc.error).toBe(5);
});

values("string.h", "string", `char a[20] = "hello", b[20], *h = "hello";`, [
  ["%s", `strrchr(h, 'l')`, "lo"],
  ["%d", `(int)(strchr(h, 0) - h)`, "5"],
  ["%d", `strchr(h, 'z') == NULL && !strstr(h, "lol") && !strpbrk(h, "xy")`, "1"],
  ["%s", `strpbrk(h, "ol")`, "llo"],
  ["%d", `strspn(h, "eh") * 10 + strcspn(h, "o")`, "24"],
  ["%s", `strncat(a, "world", 2)`, "hellowo"],
  ["%s", `strnset(a, '*', 2)`, "**llowo"],
  ["%s", `strset(a, '-')`, "-------"],
  ["%d", `(strncpy(a, "x", 4), a[3] * 100 + a[4])`, "45"],
  ["%d", `(int)(stpcpy(b, "abc") - b)`, "3"],
  ["%s", `strdup(b)`, "abc"],
  ["%d", `strnicmp("ABx", "aby", 3)`, "-1"],
  ["%d", `strcmp("\\xe0", "a")`, "127"],
  ["%d", `_fstrlen(h) + strxfrm(a, "xy", 9) + strcoll(a, "xy")`, "7"],
  ["%s", `strerror(2)`, "No such file or directory\n"],
  ["%d", `memcmp("a\\0c", "a\\0a", 3) + memicmp("a", "A", 1)`, "2"],
  ["%s", `memchr(h, 'l', 5)`, "llo"],
  ["%d", `(int)((char *)memccpy(b, h, 'e', 5) - b)`, "2"],
  ["%s", `(strcpy(b, "abcd"), movmem(b, b + 1, 2), setmem(b, 1, 'z'), b)`, "zabd"],
  ["%s", `memmove(b, b + 1, 4)`, "abd"],
]);

test("ctype.h sorts every character as the C locale does", () => {
  // biome-ignore format: a table
  const kinds = {
    isalnum: /[a-z\d]/i, isalpha: /[a-z]/i, isdigit: /\d/, isxdigit: /[\da-f]/i, islower: /[a-z]/, isupper: /[A-Z]/,
    isspace: /[ \t-\r]/, ispunct: /[!-/:-@[-`{-~]/, isgraph: /[!-~]/, isprint: /[ -~]/,
    iscntrl: /[^ -~\x80-\xff]/, isascii: /[^\x80-\xff]/,
  };
  const tests = Object.keys(kinds).map((name) => `putc(!!${name}(i), f);`);
  const pc = runC(
    "stdio ctype",
    `int i; FILE *f = fopen("o", "wb"); for (i = 0; i < 256; i++) { ${tests.join("")} }`,
  );
  const expected = Array.from({ length: 256 }, (_, i) =>
    Object.values(kinds).map((kind) => +kind.test(String.fromCharCode(i))),
  );
  expect([...pc.files.get("O")]).toEqual(expected.flat());
});

values("stdlib.h", "stdlib", "char *end, b[40]; int point, sign; div_t d; ldiv_t l;", [
  ["%ld", `strtol(" -0x1Fg", &end, 0)`, "-31"],
  ["%s", "end", "g"],
  ["%ld", `strtol("017", NULL, 0) + strtol("z", NULL, 36)`, "50"],
  ["%s", `(strtol("+x", &end, 10), end)`, "+x"],
  ["%ld %d", `strtol("99999999999", NULL, 10), 0`, "2147483647 0"],
  ["%d", "errno == ERANGE", "1"],
  ["%lu", `strtoul("4294967295", NULL, 10)`, "4294967295"],
  ["%g", `strtod("1.5e2e", &end)`, "150"],
  ["%s", "end", "e"],
  ["%s", "ultoa(4000000000UL, b, 10)", "4000000000"],
  ["%s", "ecvt(-123.456, 5, &point, &sign)", "12346"],
  ["%d %d", "point, sign", "3 1"],
  ["%s", "fcvt(9.876, 2, &point, &sign)", "988"],
  ["%s", "gcvt(1234.5678, 6, b)", "1234.57"],
  ["%d", "(d = div(-7, 2), d.quot * 10 + d.rem)", "-31"],
  ["%ld", "(l = ldiv(1000001L, 10L), l.quot + l.rem)", "100001"],
  ["%x %x", "_rotl(0x8001, 1), _rotr(0x8001, 1)", "3 c000"],
  ["%lx %lx", "_lrotl(0x80000001UL, 4), _lrotr(1, 1)", "18 80000000"],
  ["%.4s", `(swab("abcd", b, 4), b)`, "badc"],
  ["%s", `(putenv("A=b"), getenv("A"))`, "b"],
  ["%d", `getenv("NONE") == NULL`, "1"],
  ["%d %g", "max(2, 3), min(2.5, 3)", "3 2.5"],
]);

values("math.h", "math errno", "int e; double c[3] = {1, 2, 3}; long double w;", [
  ["%g", "frexp(48, &e)", "0.75"],
  ["%d %g", "e, ldexp(0.75, 6)", "6 48"],
  ["%g %g", "poly(2, 2, c), pow10(3)", "17 1000"],
  ["%.6Lf %Lg", "atan2l(1, 1), sqrtl(16)", "0.785398 4"],
  ["%Lg", "modfl(2.5, &w)", "0.5"],
  ["%Lg", "w", "2"],
  ["%.6f %.6f %.6f", "sinh(1), cosh(1), tanh(1)", "1.175201 1.543081 0.761594"],
  ["%g %g %g", "round(-2.5), fmod(7, 0), pow(0, 0)", "-3 0 1"],
  ["%d", "(int)pow(10, 2) + (int)pow(5, 3)", "225"],
  ["%d", "log(0) == -HUGE_VAL && errno == EDOM", "1"],
  ["%d", "exp(1000) == HUGE_VAL && errno == ERANGE", "1"],
]);

values(
  "time.h",
  "time",
  "time_t t = time(NULL), leap = 951868799L; char b[80]; struct tm m = *localtime(&t);",
  [
    ["%ld", "t", String(Date.parse("1993-06-02T12:00:00-04:00") / 1000)],
    ["%s", "ctime(&t)", "Wed Jun 02 12:00:00 1993\n"],
    ["%d %d %d", "m.tm_wday, m.tm_yday, m.tm_isdst", "3 152 1"],
    ["%s", "asctime(gmtime(&leap))", "Tue Feb 29 23:59:59 2000\n"],
    [
      "%s",
      `(strftime(b, 80, "%A %B %j %I%p %U %W %y %Z %%", &m), b)`,
      "Wednesday June 153 12PM 22 22 93 EDT %",
    ],
    ["%d", `strftime(b, 4, "%Y", &m)`, "0"],
    ["%g", "(m.tm_mday += 30, difftime(mktime(&m), t) / 86400)", "30"],
    ["%d %d %d", "m.tm_mon, m.tm_mday, m.tm_wday", "6 2 5"],
    ["%s", "(stime(&leap), _strdate(b))", "02/29/00"],
    ["%.5s", "_strtime(b)", "18:59"],
  ],
);

values("the headers of limits", "limits float values stddef", "struct s { char a; long b; };", [
  ["%d %u %ld", "INT_MIN, UINT_MAX, LONG_MIN", "-32768 65535 -2147483648"],
  ["%d %d", "MAXINT, offsetof(struct s, b)", "32767 1"],
  ["%g %g %d", "FLT_MAX, DBL_EPSILON, DBL_DIG", "3.40282e+38 2.22045e-16 15"],
]);

screens("stdio stdlib stdarg math assert time alloc", [
  [
    "math errors name the function and carry on",
    `printf("%f\\n", sqrt(-1)); log(0); pow(-1, 0.5); exp(999); acos(2);`,
    "sqrt: DOMAIN error\n+NAN\nlog: SING error\npow: DOMAIN error\nexp: OVERFLOW error\nacos: DOMAIN error",
  ],
  [
    "stdarg.h reads arguments, and hands them to vprintf",
    `void say(char *format, ...) {
       va_list list; va_start(list, format); vprintf(format, list);
       printf(" %d", va_arg(list, int)); printf(" %g", va_arg(list, double)); printf(" %s", va_arg(list, char *));
       va_end(list);
     }\n---\nsay("%d %g %s", 1, 2.5, "x");`,
    "1 2.5 x 1 2.5 x",
  ],
  [
    "exit runs what atexit was given, last first",
    `void a(void) { putchar('a'); } void b(void) { putchar('b'); }\n---\natexit(a); atexit(b); exit(0);`,
    "ba",
  ],
  [
    "qsort sorts 2,000 numbers, and the searches find them",
    `int v[2001]; int order(const void *a, const void *b) { return *(int *)a - *(int *)b; }\n---
     int i, key = 1234, wrong = 0; unsigned count = 2000;
     for (i = 0; i < 2000; i++) v[i] = i * 7L % 2000;
     qsort(v, 2000, sizeof(int), order);
     for (i = 0; i < 2000; i++) wrong += v[i] != i || bsearch(&i, v, 2000, 2, order) != v + i;
     printf("%d %d", wrong, lfind(&key, v, &count, 2, order) == v + 1234);
     key = -1; printf(" %d", !bsearch(&key, v, 2000, 2, order));
     lsearch(&key, v, &count, 2, order); printf(" %u %d", count, v[2000]);`,
    "0 1 1 2001 -1",
  ],
  [
    "the heap runs out, and is whole again when all is freed in any order",
    `void *p[400]; int n = 0, i; unsigned long before = coreleft();
     while ((p[n] = malloc(2000 + n)) != NULL) n++;
     for (i = 0; i < n; i += 2) free(p[i]);
     printf("%d %d", n > 100, malloc(9000) == NULL);
     for (i = 1; i < n; i += 2) free(p[i]);
     printf(" %d", coreleft() == before);
     printf(" %d %d", farmalloc(100000L) != NULL, calloc(300, 300) == NULL);`,
    "1 1 1 1 1",
  ],
  [
    "clock counts BIOS ticks",
    `clock_t start = clock(); while (clock() - start < 91); printf("%.1f", clock() / CLK_TCK);`,
    "5.0",
  ],
  [
    "system knows cls and pause",
    `puts("old"); system("cls"); system("pause"); system("color 0a"); system("edit");`,
    "Press any key to continue . . .\nBad command or file name",
    "x",
  ],
]);

test("a failed assertion says where, and aborts", () => {
  const pc = runC("assert", "assert(1); assert(1 > 2);");
  expect(pc.text().slice(0, 2)).toEqual([
    "Assertion failed: 1 > 2, file T.C, line 4",
    "Abnormal program termination",
  ]);
  expect(pc.exit.code).toBe(3);
});

test("scanf without its & is an error that says so", () => {
  expect(() => outputOf("stdio", `int n = 5; scanf("%d", n);`, { keys: "1\r" })).toThrow("is an & missing");
});

screens("stdio signal locale", [
  [
    "raise calls a handler once, and an ignored signal does nothing",
    `void note(int n) { printf("got %d ", n); }
     ---
     printf("%d ", signal(SIGINT, note) == SIG_DFL); raise(SIGINT);
     printf("%d ", signal(SIGINT, SIG_IGN) == SIG_DFL); raise(SIGINT);
     printf("%d %d", signal(99, note) == SIG_ERR, raise(99) != 0);
     raise(SIGTERM); printf("never");`,
    "1 got 2 1 1 1",
  ],
  [
    "abort raises SIGABRT first",
    'void last(int n) { puts("bye"); }\n---\nsignal(SIGABRT, last); abort();',
    "bye\nAbnormal program termination",
  ],
  [
    "there is only the C locale",
    'printf("%s %d %s", setlocale(LC_ALL, ""), setlocale(LC_TIME, "fr") == NULL, localeconv()->decimal_point);',
    "C 1 .",
  ],
]);

screens("_null _defs stdio", [["Borland's inner headers may be included", 'printf("%d", !NULL);', "1"]]);
