import { expect, test } from "vitest";
import { runC, screens, values } from "./run.ts";

values("stdio.h's files", "errno", `FILE *f = fopen("a", "w+"), *g; fpos_t at; char b[20]; int n; long l;`, [
  ["%d", `fputs("12 ab\\n", f)`, "10"],
  ["%ld", "ftell(f)", "7"],
  ["%d", `(rewind(f), fscanf(f, "%d%ln", &n, &l))`, "1"],
  ["%d %ld", "n, l", "12 2"],
  ["%c", "(fgetpos(f, &at), getc(f), ungetc('z', f), fgetc(f))", "z"],
  ["%s", "(fsetpos(f, &at), fgets(b, 3, f))", " a"],
  ["%d", `fscanf(f, "%*s%d", &n)`, "-1"],
  ["%d", "!!feof(f)", "1"],
  ["%d", "(clearerr(f), feof(f))", "0"],
  ["%x", "(g = tmpfile(), putw(0x0d0a, g), rewind(g), getw(g))", "d0a"],
  ["%s", "tmpnam(NULL)", "TMP2.$$$"],
  ["%d", 'fdopen(fileno(g), "r") == g', "1"],
  ["%d", "fcloseall()", "2"],
  ["%d %d", "fgetc(f), fclose(NULL)", "-1 -1"],
  ["%d", `fopen("none", "r") == NULL && errno == ENOENT`, "1"],
  ["%d", `snprintf(b, 3, "%d", 1234) * 100 + b[1]`, "450"],
]);

values("io.h", "io fcntl sys/stat errno", "int h; char b[9] = {0}; struct stat s;", [
  ["%d", `open("a", O_RDONLY)`, "-1"],
  ["%d", `h = open("a", O_RDWR | O_CREAT, S_IWRITE)`, "5"],
  ["%d", `open("a", O_CREAT | O_EXCL) == -1 && errno == EEXIST`, "1"],
  ["%d", `write(h, "ab\\ncd", 5)`, "5"],
  ["%ld %ld %d", "filelength(h), tell(h), eof(h)", "6 6 1"],
  ["%ld", "lseek(h, -5, SEEK_END)", "1"],
  ["%x", "setmode(h, O_BINARY)", "4000"],
  ["%d", "read(h, b, 8)", "5"],
  ["%s", "b", "b\r\ncd"],
  ["%ld", `(chsize(h, 2), stat("a", &s), s.st_size)`, "2"],
  ["%d %d", "isatty(h), !!isatty(0)", "0 1"],
  ["%d", "close(h)", "0"],
  ["%d", "close(h) == -1 && errno == EBADF", "1"],
  ["%d %d", `access("a", 0), access("b", 0)`, "0 -1"],
  ["%ld", `filelength(creat("a", S_IWRITE))`, "0"],
]);

screens("stdio dir dirent", [
  [
    "findfirst, findnext and readdir list the drive",
    `struct ffblk f; struct dirent *e; DIR *d = opendir("."); int done;
     fputs("abc", fopen("one.txt", "w")); fopen("two.txt", "w"); fopen("z.dat", "w");
     for (done = findfirst("*.txt", &f, 0); !done; done = findnext(&f)) printf("%s %ld ", f.ff_name, f.ff_fsize);
     while ((e = readdir(d)) != NULL) putchar(e->d_name[0]);
     printf(" %s %d", getcwd(NULL, 80), getdisk());`,
    "ONE.TXT 3 TWO.TXT 0 OTZ C:\\ 2",
  ],
  [
    "fnsplit and fnmerge take a path apart and put it together",
    `char p[MAXPATH], d[MAXDRIVE], f[MAXDIR], n[MAXFILE], e[MAXEXT];
     int found = fnsplit("C:\\\\TC\\\\A*.C", d, f, n, e);
     fnmerge(p, d, "BGI", n, "H"); printf("%x %s %s %s %s %s", found, d, f, n, e, p);`,
    "1f C: \\TC\\ A* .C C:BGI\\A*.H",
  ],
  [
    "perror explains the last failure",
    `fopen("none", "r"); perror("none");`,
    "none: No such file or directory",
  ],
  [
    "fifteen files can be open",
    `int n = 0; while (fopen("a", "w")) n++; printf("%d ", n); perror("");`,
    "15 Too many open files",
  ],
]);

test("a file that was never closed is complete, and a temporary one is gone", () => {
  const pc = runC("stdio", `fprintf(fopen("a", "w"), "%d", 42); tmpfile();`);
  expect([...pc.files]).toEqual([["A", Uint8Array.of(52, 50)]]);
});

screens("stdio", [
  [
    "a file that could not be opened reads as empty",
    `int best = 7; char line[9]; FILE *f = fopen("none", "r");
     printf("%d ", fscanf(f, "%d", &best));
     printf("%d %d %d ", fread(&best, 2, 1, f), getc(f), fgets(line, 9, f) == NULL);
     rewind(f);
     while (!feof(f)) best++;
     printf("%d", best);`,
    "-1 0 -1 1 7",
  ],
]);

test("writing to a file that could not be opened names fopen", () => {
  expect(runC("stdio", 'fputs("x", fopen("none", "r+"));').error.message).toContain("fopen could not open");
});

screens("stdio io dos", [
  [
    "creatnew makes a file only once",
    'printf("%d ", creatnew("a", 0)); printf("%d", creatnew("a", 0));',
    "5 -1",
  ],
  [
    "chmod finds only a file that exists",
    'printf("%d ", chmod("a", 0)); creatnew("a", 0); printf("%d %d", chmod("a", 0), _chmod("a", 0) == FA_ARCH);',
    "-1 0 1",
  ],
]);

screens("stdio direct", [
  ["the only drive is number 3", 'printf("%d %d %d", _getdrive(), _chdrive(3), _chdrive(1));', "3 0 -1"],
]);
