/* The console calls of windows.h, and what the header changes in the library. */
#include <windows.h>
#include "watch.h"

COORD place = {4, 27};
DWORD filled;

int main(void)
{
  HANDLE out = GetStdHandle(STD_OUTPUT_HANDLE);
  start();
  TIME(printf("■ and letters\n"));
  TIME(system("cls"));
  TIME(system("color 1E"));
  TIME(system("mode con cols=90 lines=30"));
  TIME(SetConsoleCursorPosition(out, place));
  TIME(FillConsoleOutputCharacter(out, '*', 200, place, &filled));
  TIME(GetAsyncKeyState(VK_UP));
  TIME(kbhit());
  TIME(Sleep(20));
  return finish();
}
