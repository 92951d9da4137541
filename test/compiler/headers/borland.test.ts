/** Corners of the library. Every expected value was observed with Turbo C++ 3.0. */

import { screens, values } from "./run.ts";

const file = (text) =>
  `{ ofstream out("T"); out << "${text}"; } ifstream f("T"); char c = 'x', s[9] = "old";`;

// biome-ignore format: a table
screens("fstream iomanip", [
  ["get stores EOF at the end, and only once", `${file("a")} f.get(c); f.get(c); cout << (int)c; c = 'x'; f.get(c); cout << c;`, "-1x"],
  [">> leaves a character alone at the end", `${file("a")} f >> c >> c; cout << c << f.rdstate();`, "a3"],
  ["a character is not padded, and the width waits", `cout << setw(4) << '*' << 12;`, "*  12"],
  ["a line that fills the buffer leaves its end", `${file("abcd\\nabc\\n")} for (int i = 0; i < 3; i++) { f.getline(s, 5); cout << s << f.gcount(); }`, "abcd41abc4"],
  ["a failed stream empties a string, but not what read is given", `ifstream f("NONE"); char a[4] = "a", b[4] = "b", c[4] = "c", d[4] = "d"; f.getline(a, 4); f.get(b, 4); f >> c; f.read(d, 1); cout << a << b << c << d << f.rdstate();`, "d4"],
  ["a mode must read or write", `${file("a")} fstream g("T", ios::binary), h("T", ios::trunc), i("T", ios::app); cout << g.rdstate() << h.rdstate() << i.rdstate();`, "440"],
  ["the power of two decides when an exponent shows", `cout << 1e7 << ' ' << 16777215. << ' ' << 16777216. << setprecision(2) << ' ' << 1023. << ' ' << 1024. << ' ' << 16383. << ' ' << 16384.;`, "10000000 16777215 1.677722e+07 1023 1.02e+03 1.63e+04 1.64e+04"],
  ["a negative int is widened in other bases", `cout << hex << -1 << ' ' << oct << -1 << ' ' << 65535u;`, "ffffffff 37777777777 177777"],
  ["a precision of 0 is the default", `cout << setiosflags(ios::fixed) << setprecision(0) << 5.5;`, "5.5"],
], "T.CPP");

// biome-ignore format: a table
screens("stdio math conio", [
  ["zero to a power of 0 or less is an error with a value", `double z = 0; printf("%g\\n", pow(z, z)); printf("%g", pow(z, -2));`, "pow: DOMAIN error\n1\npow: DOMAIN error\n1.79769e+308"],
  ["getpass returns at the eighth character", `printf("%s", getpass("?"));`, "?\n12345678", "123456789"],
  ["only a bare %% is a percent sign, and %u takes a sign", `printf("%+u % u %+x %%%%|", 5, 5, 5); printf("%5% %d", 1); printf("%-%");`, "+5  5 5 %%|%5% %d%-%"],
]);

// biome-ignore format: a table
values("scanning, dates and paths", "stdlib time dir errno", `char s[40] = "old", *end; int n; struct tm t = {1, 2, 3, 4, 5, 93, 5}; struct ffblk f;`, [
  ["%d", `sscanf("b", "%[a]", s)`, "0"], ["%s", "s", ""],
  ["%d", `sscanf("-", "%d", &n)`, "-1"], ["%d", `sscanf("- ", "%d", &n)`, "0"], ["%d", `sscanf("-", "%f", s)`, "0"],
  ["%lu", `strtoul("-1", &end, 10)`, "0"], ["%s", "end", "-1"], ["%lu", `strtoul(" +12", 0, 10)`, "12"],
  ["%s", `(strftime(s, 40, "%x", &t), s)`, "Fri Jun 4, 1993"],
  ["%d", `fnsplit("c:..", 0, s, 0, 0)`, "24"], ["%s", "s", ".."], ["%d", `fnsplit("a\\\\.", 0, 0, 0, 0)`, "8"],
  ["%d", `fnsplit("a..", 0, 0, 0, 0)`, "6"],
  ["%d", `(findfirst("OUT", &f, 0), findnext(&f), errno)`, "2"],
]);

// biome-ignore format: a table
values("_read and _write translate nothing", "io fcntl", `char s[9]; int h = creat("C", 0);`, [
  ["%ld", `(_write(h, "\\n\\n", 2), filelength(h))`, "2"], ["%ld", `(write(h, "\\n", 1), filelength(h))`, "4"],
  ["%d", `(lseek(h, 0, 0), _read(h, s, 9))`, "4"],
]);
