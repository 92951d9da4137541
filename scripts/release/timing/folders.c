/* Folders, memory blocks, the _dos_ calls and the library's seldom used functions. */
#include <alloc.h>
#include <dir.h>
#include <dirent.h>
#include <fcntl.h>
#include <io.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/timeb.h>
#include "service.h"

char data[700], path[80];
char *first;
int handle;
unsigned count, segment;
DIR *folder;
struct find_t found;
struct heapinfo info;
struct stat status;
struct timeb moment;

int main(void)
{
  start();
  TIME(mkdir("GAME"));
  TIME(chdir("GAME"));
  TIME(getcwd(path, sizeof path));
  TIME(_dos_creat("A.DAT", _A_NORMAL, &handle));
  TIME(_dos_write(handle, data, sizeof data, &count));
  TIME(close(dup(handle)));
  TIME(_dos_close(handle));
  TIME(_dos_open("A.DAT", O_RDONLY, &handle));
  TIME(_dos_read(handle, data, sizeof data, &count));
  _dos_close(handle);
  TIME(_dos_findfirst("*.*", _A_SUBDIR, &found));
  TIME(_dos_findnext(&found));
  TIME(_dos_getfileattr("A.DAT", &count));
  TIME(chmod("A.DAT", S_IWRITE));
  TIME(stat("A.DAT", &status));
  TIME(folder = opendir("."));
  TIME(readdir(folder));
  TIME(searchpath("A.DAT"));
  TIME(_fullpath(path, "A.DAT", sizeof path));
  TIME(mktemp(strcpy(path, "XXXXXX")));
  TIME(tempnam(".", "T"));
  TIME(_strerror("Why"));
  remove("A.DAT");
  chdir("..");
  TIME(rmdir("GAME"));
  TIME(allocmem(100, &segment));
  TIME(setblock(segment, 200));
  TIME(freemem(segment));
  first = malloc(1000);
  malloc(10);
  free(first);
  TIME(heapwalk(&info));
  TIME(heapchecknode(first));
  TIME(heapfillfree(1));
  TIME(heapcheckfree(1));
  TIME(ftime(&moment));
  TIME(DOS(0x3300, 0, 0, 0));
  return finish();
}
