/* Files, through stdio.h, io.h and DOS itself. */
#include <dir.h>
#include <fcntl.h>
#include <io.h>
#include <string.h>
#include <sys/stat.h>
#include "service.h"

FILE *file;
char data[700];
int n, handle;
struct ffblk found;
struct dfree space;

int main(void)
{
  start();
  TIME(file = fopen("A.DAT", "wb"));
  TIME(fprintf(file, "%d words\n", 1234));
  TIME(fputs("A line\n", file));
  TIME(fputc('x', file));
  TIME(putw(77, file));
  TIME(fwrite(data, 7, 100, file));
  TIME(fflush(file));
  TIME(fclose(file));
  TIME(file = fopen("A.DAT", "rb"));
  TIME(fscanf(file, "%d %s ", &n, data));
  TIME(fgets(data, 80, file));
  TIME(fgetc(file));
  TIME(ungetc('x', file));
  TIME(getw(file));
  TIME(fread(data, 3, 200, file));
  TIME(ftell(file));
  TIME(fseek(file, 5, SEEK_SET));
  TIME(rewind(file));
  TIME(feof(file));
  TIME(fclose(file));
  TIME(rename("A.DAT", "B.DAT"));
  TIME(access("B.DAT", 0));
  TIME(findfirst("*.*", &found, 0));
  TIME(findnext(&found));
  TIME(handle = open("B.DAT", O_RDWR | O_BINARY));
  TIME(read(handle, data, 333));
  TIME(write(handle, data, 111));
  TIME(lseek(handle, 0, SEEK_SET));
  TIME(filelength(handle));
  TIME(eof(handle));
  TIME(close(handle));
  TIME(remove("B.DAT"));
  TIME(getdfree(0, &space));
  strcpy((char *)block, "C.DAT");
  TIME(handle = DOS(0x3c00, 0, 0, BLOCK));
  TIME(DOS(0x4000, handle, 100, BLOCK));
  TIME(DOS(0x4200, handle, 0, 0));
  TIME(DOS(0x4400, handle, 0, 0));
  TIME(n = DOS(0x4500, handle, 0, 0));
  TIME(DOS(0x4600, handle, n, 0));
  TIME(DOS(0x3e00, n, 0, 0));
  TIME(DOS(0x3e00, handle, 0, 0));
  TIME(handle = DOS(0x3d00, 0, 0, BLOCK));
  TIME(DOS(0x3f00, handle, 100, BLOCK));
  TIME(DOS(0x3e00, handle, 0, 0));
  TIME(DOS(0x4300, 0, 0, BLOCK));
  TIME(DOS(0x4e00, 0, 0, BLOCK));
  TIME(DOS(0x4f00, 0, 0, 0));
  TIME(DOS(0x4100, 0, 0, BLOCK));
  TIME(handle = DOS(0x5b00, 0, 0, BLOCK));
  DOS(0x3e00, handle, 0, 0);
  DOS(0x4100, 0, 0, BLOCK);
  TIME(DOS(0x0e00, 0, 0, 2));
  TIME(DOS(0x1900, 0, 0, 0));
  TIME(DOS(0x2f00, 0, 0, 0));
  TIME(DOS(0x3600, 0, 0, 0));
  TIME(DOS(0x4700, 0, 0, 0));
  return finish();
}
