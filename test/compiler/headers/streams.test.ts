/** STREAMS.CPP and RECORDS.CPP among the vectors have the recorded formats. These cover the rest. */

import { screens } from "./run.ts";

screens(
  "fstream iomanip",
  [
    [
      "flags choose the base, sign and side",
      `cout << hex << -1 << ' ' << -1L << ' ' << setiosflags(ios::showbase | ios::uppercase) << 255 << ' ' << oct << 8 << endl;
       cout << dec << setiosflags(ios::left) << setw(4) << 1 << '|' << 2 << '|' << 4000000000UL << endl;
       cout.setf(ios::internal, ios::adjustfield); cout.fill('0'); cout.width(5); cout << -42;
       cout.setf(ios::showpos); cout << ' ' << 7 << resetiosflags(ios::showpos) << setbase(16) << ' ' << 10;`,
      "ffffffff ffffffff 0XFF 010\n1   |2|4000000000\n-0042 +7 0XA",
    ],
    [
      "reals keep their zeros only with showpoint",
      `cout << 100.0 << ' ' << 0.0 << ' ' << -0.5f << ' ' << 12345678.0 << endl;
       cout.setf(ios::fixed); cout << 1e10 << ' ' << setprecision(2) << 2.5 << endl;
       cout.setf(ios::scientific | ios::showpoint); cout << 1500.0 << ' ' << fixed << 1500.0;`,
      "100 0 -0.5 12345678\n10000000000 2.5\n1.50e+03 1500.00",
    ],
    [
      "get, getline, ignore, peek and putback",
      `char a[9], b[9], c; long n; double x;
       cin.get(a, 9, ','); cin.get(c); cin.putback('!'); cout << a << c << (char)cin.peek(); cout.put(cin.get());
       cin.ignore(9, ';'); cin.getline(b, 9); cout << b << cin.gcount() << endl;
       cin >> ws >> setw(3) >> a >> n >> x; cout << a << ' ' << n << ' ' << x;`,
      "ab,cd;ef\nab,!!ef3\n xy70000 1e2\nxy 70000 100",
      "ab,cd;ef\r xy70000 1e2\r",
    ],
    [
      "a failed stream reads nothing until it is cleared",
      `int n = 1; char c = '-'; cin >> n; cin >> c; cout << !!cin.fail() << c; cin.clear(); cin >> c; cout << c << n;`,
      "x\n1-x1",
      "x\r",
    ],
    [
      "text files are written, appended to and read to their end",
      `{ ofstream out("a"); out << 1 << endl << 2; }
       ofstream more("a", ios::app); more << " 3"; more.close();
       ifstream in("a"); int n; while (in >> n) cout << n;
       cout << ' ' << !!in.eof(); in.close(); in.open("a"); in >> n; cout << ' ' << n << ' ' << in.tellg();`,
      "123 1 1 1",
    ],
    [
      "an fstream reads and writes in place",
      `fstream f("a", ios::in | ios::out | ios::binary); char b[6] = "";
       f << "hello" << 5; f.seekp(1); f.put('a'); f.seekg(-6, ios::end); f.read(b, 5); cout << b << f.tellp();`,
      "hallo5",
    ],
    [
      "nocreate and noreplace refuse",
      `ofstream a("a", ios::nocreate), b("a"), c("a", ios::noreplace); cout << !!a.fail() << !!b.fail() << !!c.fail();`,
      "101",
    ],
    [
      "a program's own operator works on every kind of stream",
      `struct P { int x; }; ostream &operator<<(ostream &s, P &p) { return s << '(' << p.x << ')'; }\n---
       P p; p.x = 3; cout << p; fstream f("a", ios::in | ios::out); f << p; f.seekg(0); char b[9]; f >> b; cout << b;`,
      "(3)(3)",
    ],
  ],
  "T.CPP",
);

screens(
  "constream",
  [
    ["constream.h brings the streams and conio", "gotoxy(3, 1); cout << setw(2) << 7;", "   7"],
    [
      "a constream writes in its window",
      'constream w; w.window(5, 2, 7, 4); w.clrscr(); w << "ab" << 12 << endl << setxy(3, 3) << setclr(RED); w << setxy(2, 3) << "z";',
      "\n    ab1\n    2\n     z",
    ],
  ],
  "T.CPP",
);
