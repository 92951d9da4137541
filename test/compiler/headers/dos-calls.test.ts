/** The library's seldom used names. Values were observed with Turbo C++ 3.0, or are those of its manual. */

import { expect, test } from "vitest";
import { compile, compileSource } from "../../../compiler/index.ts";
import { boot } from "../../../index.ts";
import { faultOf } from "../run.ts";
import { outputOf, screens, values } from "./run.ts";

// biome-ignore format: a table
values("variables", "dos errno ctype fcntl stdlib float", "struct find_t f;", [
  ["%d", "_osmajor * 10 + _osminor", "50"], ["%d", "_psp == getpsp()", "1"], ["%x", "_fmode", "4000"],
  ["%d", `_dos_findfirst("*.XYZ", _A_NORMAL, &f)`, "18"], ["%d", "_doserrno", "18"], ["%d", "errno", "2"],
  ["%d", "sys_nerr", "37"], ["%s", "sys_errlist[16]", "Attempted to remove current directory"],
  ["%s", `_strerror("x")`, "x: No such file or directory\n"], ["%d", "_ctype['a' + 1] - _IS_LOW - _IS_HEX", "0"],
  ["%s", `(putenv("A=b"), environ[2])`, "A=b"], ["%d", "environ[3] == NULL", "1"],
  ["%x", "_control87(0, 0)", "1332"], ["%x", "_control87(MCW_EM, MCW_EM)", "133f"],
]);

// biome-ignore format: a table
values("descriptors, names and stamps", "io fcntl dos dir stdlib string utime sys/stat", `char s[80] = "ABXXXXXX"; int h = creat("C.TXT", S_IWRITE), g; struct stat st; struct ftime t; struct utimbuf u = {0, 739036800L};`, [
  ["%ld", `(write(h, "a\\nb", 3), tell(g = dup(h)))`, "4"], ["%ld", `(close(h), write(g, "c", 1), filelength(g))`, "5"],
  ["%s", "mktemp(s)", "ABAA.AAA"], ["%s", `tempnam(".", "pre")`, ".\\pre0.$$$"],
  ["%s", `searchpath("c.txt")`, "C:\\C.TXT"], ["%d", `searchpath("none") == NULL`, "1"],
  ["%s", `_fullpath(s, "e\\\\..\\\\x.y", 80)`, "C:\\x.y"], ["%s", `(_makepath(s, "c", "d", "e", "f"), s)`, "c:d\\e.f"],
  ["%d", `(strcpy(s, "\\\\"), creattemp(s, 0) > 0 && !access(s, 0))`, "1"],
  ["%d", `(utime("C.TXT", &u), getftime(g, &t), t.ft_year * 100 + t.ft_month)`, "1306"],
  ["%ld", `(stat("C.TXT", &st), st.st_mtime)`, "739036800"],
  ["%d", `(chmod("C.TXT", S_IREAD), access("C.TXT", 2) + remove("C.TXT") + open("C.TXT", O_RDWR))`, "-3"],
  ["%d", `(_dos_setfileattr("C.TXT", _A_NORMAL), remove("C.TXT"))`, "0"],
  ["%x", `(mkdir("D"), stat("D", &st), st.st_mode)`, "4140"], ["%d", `access(".", 0) + access("D\\\\", 0)`, "0"],
  ["%d", `(tmpfile(), tmpfile(), rmtmp())`, "2"],
]);

// biome-ignore format: a table
values("settings, clocks and numbers", "dos bios math malloc sys/timeb", "struct timeb b; struct dosdate_t d = {30, 2, 1994}; struct diskfree_t f; struct complex z = {3, 4}; long double p[] = {1, 2}; long n = 77;", [
  ["%d", "getcbrk()", "0"], ["%d", "(setcbrk(1), setverify(1), getcbrk() + getverify())", "2"], ["%c", "getswitchar()", "/"],
  ["%d", "(ftime(&b), b.timezone + b.dstflag)", "301"], ["%d", "_dos_setdate(&d) != 0", "1"],
  ["%d", "(d.day = 3, _dos_setdate(&d), _dos_getdate(&d), d.dayofweek)", "4"],
  ["%ld", "(_dos_getdiskfree(0, &f), (long)f.total_clusters * f.sectors_per_cluster * f.bytes_per_sector)", "67108864"],
  ["%d", "_dos_getdiskfree(1, &f) != 0", "1"], ["%ld", "(_bios_timeofday(_TIME_SETCLOCK, &n), biostime(0, 0))", "77"],
  ["%g", "cabs(z)", "5"], ["%Lg", "polyl(3, 1, p)", "7"], ["%d", "heapchecknode(_fmalloc(9))", "4"],
]);

// biome-ignore format: a table
screens("stdio stdlib io fcntl dos math dirent", [
  ["dup2 sends the standard output to a file and back", `int old = dup(1), h = creat("F", 0); dup2(h, 1); printf("abc"); dup2(old, 1); printf("%ld", filelength(h));`, "3"],
  ["_fmode makes files binary", `FILE *f; _fmode = O_BINARY; f = fopen("F", "w"); fputs("\\n", f); printf("%ld", ftell(f));`, "1"],
  ["a program may define _stklen, and a struct complex of its own", `extern unsigned _stklen = 9000; typedef struct complex C; struct complex { int re; };\n---\nC c; c.re = 1; printf("%u", _stklen + c.re);`, "9001"],
  ["_chain_intr ends its handler", `void interrupt (*old)(); int n; void interrupt first() { n++; } void interrupt second() { _chain_intr(old); n += 10; }\n---\nold = first; setvect(0x60, second); geninterrupt(0x60); printf("%d", n);`, "1"],
  ["readdir lists the folder that was opened", `DIR *d; struct dirent *e; mkdir("A"); fopen("A/X", "w"); d = opendir("a"); while (e = readdir(d)) printf("%s ", e->d_name);`, ". .. X"],
  ["ctrlbrk's handler decides whether Ctrl-C ends the program", `int n; int stop(void) { return ++n < 2; }\n---\nchar s[9]; ctrlbrk(stop); puts(gets(s)); gets(s); puts("on");`, "a^C\nb\nb\n^C", "a\x03b\r\x03"],
  ["_cexit runs what atexit was given", `void bye(void) { printf("a"); }\n---\natexit(bye); _cexit(); printf("b");`, "ab"],
]);

test.each([
  ["T.C", "biosprint(0, 1, 0);", "biosprint", "ports"],
  ["T.C", "keep(0, 100);", "keep", "resident"],
  ["T.C", "absread(2, 1, 0, 0);", "absread", "sectors"],
  ["T.C", "return stdin->level;", "level", "fileMembers"],
  ["T.CPP", "cin.rdbuf();", "rdbuf", "buffers"],
  ["T.CPP", "complex z(1, 2);", "complex", "numbers"],
  ["T.CPP", "ostrstream out;", "ostrstream", "stringStreams"],
])("%s: %s is refused by name, with the reason", (name, statement, ...subjects) => {
  const source = `#include <stdio.h>\n#include <${name === "T.C" ? "dos" : "iostream"}.h>\nint main() { ${statement} }`;
  expect(faultOf(source, { name })).toMatchObject({ code: "left-out", subjects });
});

test("the command line reaches argv and _argv, and a recording keeps it", () => {
  const source = `main(int n, char **v) { int i; for (i = 1; i < n; i++) printf("[%s]", v[i]); printf("%d%s%d", _argc, _argv[1], !v[n]); }`;
  const { program } = boot(compile(source, { args: ' a  "b c" d\\"e C:\\x ""' })).recording();
  const pc = boot(compileSource(program.source));
  pc.runUntilIdle({ maxMs: 100 });
  expect(pc.text()[0]).toBe('[a][b c][d"e][C:\\x][]6a1');
  expect(compile(source).source.options).not.toHaveProperty("args");
  expect(() => compile(source, { args: ["a"] })).toThrow(/one string/);
  expect(outputOf("stdio", `printf("%s", _argv[1]);`, { compiler: { args: "成绩" } })).toBe("成绩");
});
