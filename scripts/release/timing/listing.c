/* Listing a folder as Unix does. */
#include <dirent.h>
#include "watch.h"

int main(void)
{
  DIR *folder;
  start();
  TIME(folder = opendir("."));
  TIME(readdir(folder));
  TIME(readdir(folder));
  TIME(rewinddir(folder));
  TIME(readdir(folder));
  TIME(closedir(folder));
  return finish();
}
