// What C++ adds: constructors, virtual calls, the heap and streams.
#include <fstream.h>
#include <iomanip.h>
#include <iostream.h>
#include "watch.h"

int n;
long wide;
char word[40];

class Shape {
public:
  int size;
  Shape() { size = 1; }
  virtual ~Shape() { n++; }
  virtual int area() { return 0; }
  int operator+(Shape &other) { return size + other.size; }
};
class Square : public Shape {
public:
  int area() { return size * size; }
};

Square square;
Shape *shape = &square;
ofstream out;
ifstream in;
void one() { Square local; }
void many() { Square local[20]; }
void copy() { Square local = square; }

int main(void)
{
  start();
  TIME(one());
  TIME(many());
  TIME(copy());
  TIME(n = shape->area());
  TIME(n = square + square);
  TIME(shape = new Square);
  TIME(delete shape);
  TIME(delete[] new Square[10]);
  TIME(delete[] new int[50]);
  TIME(cout << "text");
  TIME(cout << 1234 << ' ' << 56789L << endl);
  TIME(cout << setw(8) << 42 << 2.5 << endl);
  TIME(out.open("WORDS.TXT"));
  TIME(out << "first " << 12345L << " and the rest" << endl);
  TIME(out.put('x'));
  TIME(out.write("abcdef", 6));
  TIME(out.close());
  TIME(in.open("WORDS.TXT"));
  TIME(in >> word);
  TIME(in >> wide);
  TIME(in.getline(word, 40));
  TIME(in.get());
  TIME(in.read(word, 3));
  TIME(in.close());
  return finish();
}
