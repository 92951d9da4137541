/* Generated expressions. Each call notes its letter and changes every variable. */
#include <iostream.h>
int x, y, n, a[8], b[4][4], *p;
unsigned u;
char c, s[8], order[40], *next;
long l, la[4];
float e;
double d;
void note(char letter)
{
    *next++ = letter;
    n++; x += 3; y += 5; u += 2; c++; l += 7; e += 1; d += 2;
    a[n & 7] += n; p = a + (n & 3);
}
int f(void) { note('f'); return n + 3; }
int g(void) { note('g'); return n + 4; }
int h(void) { note('h'); return n + 5; }
int i(void) { note('i'); return n + 1; }
int j(void) { note('j'); return n + 2; }
int k(void) { note('k'); return n + 3; }
unsigned U(void) { note('U'); return n + 1; }
char C(void) { note('C'); return n + 3; }
long L(void) { note('L'); return n + 2; }
long M(void) { note('M'); return n + 3; }
long N(void) { note('N'); return n + 4; }
double D(void) { note('D'); return n + 4; }
double E(void) { note('E'); return n + 5; }
float G(void) { note('G'); return n + 2; }
int *P(void) { note('P'); return a + (n & 3); }
int F(int v, int w) { note('F'); return v - 2 * w; }
void start(void)
{
    int m;
    x = 2; y = 3; n = 0; u = 4; c = 5; l = 6; e = 7; d = 8; p = a; next = order;
    for (m = 0; m < 16; m++) { a[m & 7] = s[m & 7] = m; la[m & 3] = b[m >> 2][m & 3] = m; }
}
/* The calls in order, the value, and a digest of the variables. */
void show(long value)
{
    int m;
    unsigned sum = x + 3 * y + 5 * u + 7 * c + 11 * (int)l + 13 * (int)e + 17 * (int)d;
    for (m = 0; m < 16; m++) sum = sum * 3 + a[m & 7] + 2 * s[m & 7] + 4 * (int)la[m & 3] + 8 * b[m >> 2][m & 3];
    *next = 0;
    cout << order << " " << value << " " << sum << "\n";
}
void part0(void)
{
    start(); show((((2 >> 2) + F(x, c)) - ((y | h()) >> 1)));
    start(); cout << g() << " " << (int)C() << " "; show(0);
    start(); show(u = (N() ^ L()));
    start(); cout << M() << " " << M() << " " << i() << " "; show(0);
    start(); show((E() - 2));
    start(); cout << y << " " << (x + j()) << " " << k() << " "; show(0);
    start(); show(((y & x) + (i() + j())));
    start(); cout << f() << " " << y << " "; show(0);
    start(); show(((L() >> 1) + (h() - i())));
    start(); cout << L() << " " << (i() % 3) << " "; show(0);
    start(); show(u -= (h() ^ y));
    start(); cout << i() << " " << (C() & j()) << " " << y << " "; show(0);
    start(); show(F((k() + i()), (10 << 2)));
    start(); cout << (!x) << " " << (10 * h()) << " "; show(0);
    start(); show(((D() + G()) - (g() - g())));
    start(); cout << x << " " << k() << " "; show(0);
    start(); show(a[(h() * f()) & 3] = (G() >= E()));
    start(); cout << a[1] << " " << l << " "; show(0);
    start(); show(s[(y / i()) & 3] = (x & x));
    start(); cout << x << " " << f() << " "; show(0);
    start(); show(((E() - D()) - e));
    start(); cout << x << " " << f() << " "; show(0);
    start(); show(((N() >> 2) + (x + U())));
    start(); cout << (j() - a[1]) << " " << a[1] << " "; show(0);
    start(); show(F((j() << (10 & 3)), (C() << 2)));
    start(); cout << (i() + x) << " " << g() << " " << i() << " "; show(0);
    start(); show(la[g() & 3] += (g() + j()));
    start(); cout << U() << " " << u << " "; show(0);
    start(); show(((x - x) + (k() - x)));
    start(); cout << x << " " << (C() ? u : g()) << " " << g() << " "; show(0);
    start(); show(((N() + l) * j()));
    start(); cout << j() << " " << 100L << " "; show(0);
    start(); show((((2 + D()) + (h() * h())) / 2.0));
    start(); cout << (10 / U()) << " " << u << " " << M() << " "; show(0);
    start(); show(p[y & 3] += h());
    start(); cout << 5 << " " << b[0][0] << " "; show(0);
    start(); show(b[x & 3][(x >= y) & 3] += (1 * j()));
    start(); cout << (y ^ g()) << " " << k() << " " << (l - i()) << " "; show(0);
    start(); show(d = (*p < (y + i())));
    start(); cout << N() << " " << 3L << " " << M() << " "; show(0);
    start(); show(((-k()) - (y - f())));
    start(); cout << 1 << " " << a[1] << " " << f() << " "; show(0);
    start(); show(la[(k() * 2) & 3] -= (-y));
    start(); cout << f() << " " << (1 / y) << " "; show(0);
    start(); show((j() - j()));
    start(); cout << l << " " << (y * h()) << " "; show(0);
    start(); show((U() - C()));
    start(); cout << y << " " << y << " "; show(0);
    start(); show(a[(i() <= 10) & 3] *= (f() % M()));
    start(); cout << 3 << " " << j() << " "; show(0);
    start(); show(((k() & x) - (g() <= x)));
    start(); cout << (3 - c) << " " << (i() + y) << " "; show(0);
    start(); show((f() & 2));
    start(); cout << y << " " << (l > L()) << " "; show(0);
    start(); show(((g() + j()) + b[2][2]));
    start(); cout << 2 << " " << f() << " " << U() << " "; show(0);
    start(); show(b[x & 3][b[g() & 3][j() & 3] & 3] = f());
    start(); cout << (h() + h()) << " " << y << " "; show(0);
    start(); show(*P() *= l);
    start(); cout << (N() / y) << " " << x << " "; show(0);
    start(); show(l += ((i() * e) * (D() * 3)));
    start(); cout << F(k(), h()) << " " << (c + N()) << " " << j() << " "; show(0);
    start(); show(s[2] *= ((f() == f()) >> 1));
    start(); cout << (int)C() << " " << f() << " "; show(0);
    start(); show(((*p & x) || (h() + 2)));
    start(); cout << (k() - c) << " " << l << " " << l << " "; show(0);
    start(); show(b[x & 3][s[0] & 3] = g());
    start(); cout << g() << " " << (i() | h()) << " "; show(0);
    start(); show(((y || x) + (f() + e)));
    start(); cout << p[h() & 3] << " " << y << " "; show(0);
    start(); show(a[(j() == k()) & 3] = ((l / 3) | (3 ^ x)));
    start(); cout << L() << " " << k() << " " << L() << " "; show(0);
    start(); show((M() * M()));
    start(); cout << (l + u) << " " << h() << " " << (~x) << " "; show(0);
    start(); show(((D() == D()) << 1));
    start(); cout << (d != 3.0) << " " << (h() >> (y & 3)) << " "; show(0);
    start(); show((h() + 1) - ++y);
    start(); cout << l << " " << 1 << " "; show(0);
    start(); show(u = (N() + l));
    start(); cout << (k() + h()) << " " << u << " " << a[1] << " "; show(0);
    start(); show(((k() + j()) * (i() % g())));
    start(); cout << f() << " " << h() << " "; show(0);
    start(); show(((k() <= i()) + a[C() & 3]));
    start(); cout << l << " " << j() << " "; show(0);
    start(); show(y -= (D() - h()));
    start(); cout << f() << " " << l << " " << 3 << " "; show(0);
    start(); show((l * i()));
    start(); cout << 5 << " " << 5 << " " << i() << " "; show(0);
    start(); show(b[x & 3][(y ^ U()) & 3] -= x);
    start(); cout << y << " " << h() << " " << y << " "; show(0);
    start(); show(a[(*p - j()) & 3] += (i() - j()));
    start(); cout << j() << " " << L() << " " << y << " "; show(0);
    start(); show(x *= F(h(), y));
    start(); cout << g() << " " << (~k()) << " " << (*p + h()) << " "; show(0);
    start(); show(u = ((f() + j()) - (c - G())));
    start(); cout << k() << " " << k() << " "; show(0);
    start(); show((l - (U() | g())));
    start(); cout << (u * h()) << " " << (g() * C()) << " "; show(0);
    start(); show((((j() ^ g()) - (10 + i())) + ((g() / 3) > (10 * h()))));
    start(); cout << j() << " " << f() << " " << (j() << 2) << " "; show(0);
}
void part1(void)
{
    start(); show(b[i() & 3][i() & 3]);
    start(); cout << (j() + C()) << " " << (100L - C()) << " "; show(0);
    start(); show(c += ((j() % i()) / 4.0));
    start(); cout << a[f() & 3] << " " << l << " "; show(0);
    start(); show(x = (D() - d));
    start(); cout << M() << " " << x << " "; show(0);
    start(); show(a[(x ? *p : f()) & 3] += l);
    start(); cout << x << " " << (i() / L()) << " "; show(0);
    start(); show((x - M()));
    start(); cout << f() << " " << k() << " " << l << " "; show(0);
    start(); show(a[(U() - i()) & 3] = *p);
    start(); cout << N() << " " << (h() | i()) << " "; show(0);
    start(); show(F(x, f()) + (x = 7));
    start(); cout << (x & i()) << " " << k() << " " << *p << " "; show(0);
    start(); show(*P() = (g() >> 1));
    start(); cout << M() << " " << (-j()) << " "; show(0);
    start(); show(((F(i(), h()) * (i() + j())) | (l - N())));
    start(); cout << M() << " " << y << " " << x << " "; show(0);
    start(); show(l += ((f() && f()) * (5 - f())));
    start(); cout << j() << " " << i() << " " << (y * a[1]) << " "; show(0);
    start(); show(P()[p[y & 3] & 3]);
    start(); cout << h() << " " << N() << " " << j() << " "; show(0);
    start(); show(y = (k() - L()));
    start(); cout << h() << " " << h() << " " << y << " "; show(0);
    start(); show((x = (k() - g())) + y);
    start(); cout << l << " " << (j() - x) << " " << i() << " "; show(0);
    start(); show((1 | g()) - ++y);
    start(); cout << (x - l) << " " << 5 << " "; show(0);
    start(); show((L() >> ((U() << 1) & 3)));
    start(); cout << N() << " " << i() << " "; show(0);
    start(); show(((-y) - (x + g())));
    start(); cout << 10 << " " << (int)D() << " " << (-2) << " "; show(0);
    start(); show((h() + (E() + D())));
    start(); cout << (x * y) << " " << l << " "; show(0);
    start(); show(((3 + C()) + (g() + D())));
    start(); cout << (1 + C()) << " " << y << " " << 3L << " "; show(0);
    start(); show(*p -= ((y * k()) | (N() + g())));
    start(); cout << (f() * y) << " " << (int)N() << " " << (5 >> 1) << " "; show(0);
    start(); show(u += (g() && i()));
    start(); cout << y << " " << (100L - M()) << " " << y << " "; show(0);
    start(); show(((f() - x) || (int)E()));
    start(); cout << 3L << " " << (M() + N()) << " "; show(0);
    start(); show(p[0] = P()[(int)100L & 3]);
    start(); cout << (g() ^ x) << " " << k() << " "; show(0);
    start(); show((((5 * u) * (3.0 - G())) * G()));
    start(); cout << (y + g()) << " " << g() << " "; show(0);
    start(); show((h() - (D() * D())));
    start(); cout << f() << " " << g() << " " << y << " "; show(0);
    start(); show(b[x & 3][(10 + g()) & 3] += (*p * j()));
    start(); cout << M() << " " << j() << " " << j() << " "; show(0);
    start(); show((u ^ g()));
    start(); cout << U() << " " << y << " " << (*p * a[1]) << " "; show(0);
    start(); show(e = ((g() & u) ^ (N() ^ L())));
    start(); cout << (l + l) << " " << (j() != 2) << " " << k() << " "; show(0);
    start(); show(c -= ((3 ^ f()) % y));
    start(); cout << (h() << 1) << " " << U() << " "; show(0);
    start(); show(x++ - (f() * 2));
    start(); cout << (h() - *p) << " " << 3 << " " << l << " "; show(0);
    start(); show(((c | j()) >> 1));
    start(); cout << l << " " << k() << " "; show(0);
    start(); show((((j() + y) % f()) * ((y - f()) * (y + g()))));
    start(); cout << a[g() & 3] << " " << (int)c << " " << u << " "; show(0);
    start(); show(c = (10 * j()));
    start(); cout << (k() * j()) << " " << (k() * 2) << " "; show(0);
    start(); show(F(g(), y));
    start(); cout << (k() - g()) << " " << l << " "; show(0);
    start(); show(la[(y * f()) & 3] += *p);
    start(); cout << (int)E() << " " << 3L << " " << l << " "; show(0);
    start(); show(y = F(f(), j()));
    start(); cout << (int)c << " " << l << " "; show(0);
    start(); show(((h() + 5) * d));
    start(); cout << y << " " << M() << " " << L() << " "; show(0);
    start(); show(p[(j() * g()) & 3] += l);
    start(); cout << k() << " " << 10 << " " << u << " "; show(0);
    start(); show(*p = (int)D());
    start(); cout << a[2] << " " << g() << " " << j() << " "; show(0);
    start(); show((F(C(), i()) & (g() % h())));
    start(); cout << N() << " " << g() << " "; show(0);
    start(); show(*P() += (g() % j()));
    start(); cout << (a[1] * i()) << " " << (g() ^ l) << " "; show(0);
    start(); show((int)(D() * U()));
    start(); cout << l << " " << x << " " << L() << " "; show(0);
    start(); show(((k() & k()) + (f() ^ y)));
    start(); cout << i() << " " << (h() - y) << " "; show(0);
    start(); show(h() - (y *= 2));
    start(); cout << M() << " " << (h() << 2) << " " << (f() % 3) << " "; show(0);
    start(); show((((k() * j()) >= P()[y & 3]) <= k()));
    start(); cout << (~C()) << " " << i() << " "; show(0);
    start(); show((a[1] * g()));
    start(); cout << L() << " " << a[1] << " " << M() << " "; show(0);
    start(); show(a[(i() + a[1]) & 3] = (j() ? x : x));
    start(); cout << (k() ^ l) << " " << (2 - h()) << " "; show(0);
    start(); show(x -= (x * i()));
    start(); cout << y << " " << (int)C() << " " << M() << " "; show(0);
    start(); show(s[i() & 3] = (N() % y));
    start(); cout << 5 << " " << k() << " " << P()[a[1] & 3] << " "; show(0);
    start(); show(((x >> (f() & 3)) / y));
    start(); cout << U() << " " << g() << " " << 3 << " "; show(0);
    start(); show((s[C() & 3] + F(i(), g())));
    start(); cout << (k() << 1) << " " << j() << " "; show(0);
}
int main(void) { part0(); part1(); return 0; }
