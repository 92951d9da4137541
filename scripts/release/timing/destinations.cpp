// Pointers that the library fills: which kinds of argument are charged as destinations, and by which functions.
#include <fstream.h>
#include <graphics.h>
#include <stdlib.h>
#include <string.h>
#include "watch.h"

char room[400];
char *first = room, *later, *rows[] = { room, room + 100 };
struct { char *name; void *image; int *number; } all = { room, room, (int *)room };

void through(char *parameter, char **behind)
{
  TIME(itoa(1, parameter, 10));
  TIME(itoa(1, *behind, 10));
}

int main(void)
{
  int driver = DETECT, mode;
  char *local = room;
  later = room;
  FILE *file = fopen("WORDS.TXT", "w");
  fputs("one two 3 four\nfive\nsix\n", file);
  fclose(file);
  file = fopen("WORDS.TXT", "r");
  ifstream in("WORDS.TXT");
  start();
  TIME(itoa(1, room, 10));
  TIME(itoa(1, first, 10));
  TIME(itoa(1, local, 10));
  TIME(itoa(1, later, 10));
  TIME(itoa(1, rows[1], 10));
  TIME(itoa(1, all.name, 10));
  TIME(itoa(1, all.name + 1, 10));
  TIME(itoa(1, (char *)all.image, 10));
  through(room, rows);
  TIME(ltoa(1, first, 10));
  TIME(ultoa(1, first, 10));
  TIME(strcpy(first, "a"));
  TIME(strcpy(all.name, "a"));
  TIME(_fstrcpy(all.name, "a"));
  TIME(strcat(all.name, "a"));
  TIME(sprintf(first, "%s", rows[1]));
  TIME(sscanf("a", "%s", first));
  TIME(fscanf(file, "%s %s %d", first, rows[1], all.number));
  TIME(fgets(first, 80, file));
  TIME(in >> first);
  TIME(in.getline(first, 80));
  TIME(in.get(first, 80));
  freopen("WORDS.TXT", "r", stdin);
  TIME(scanf("%s %s", first, rows[1]));
  TIME(gets(first));
  initgraph(&driver, &mode, "");
  TIME(getimage(0, 0, 7, 7, room));
  TIME(getimage(0, 0, 7, 7, first));
  TIME(getimage(0, 0, 7, 7, all.image));
  // These are null, and are given memory.
  static struct { char *name, *copy; void *image; } none;
  TIME(itoa(1, none.name, 10));
  TIME(strcpy(none.copy, "a"));
  TIME(getimage(0, 0, 7, 7, none.image));
  return finish();
}
