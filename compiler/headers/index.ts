/** The headers that a C program can include, by lower-case name. */

import type { Header } from "../runtime/native.ts";
import { allocHeader, mallocHeader } from "./alloc.ts";
import { conioHeader } from "./conio.ts";
import { constreamHeader } from "./constream.ts";
import {
  floatHeader,
  limitsHeader,
  stdargHeader,
  stddefHeader,
  stdintHeader,
  valuesHeader,
} from "./definitions.ts";
import { direntHeader, dirHeader } from "./dir.ts";
import { biosHeader, dosHeader } from "./dos.ts";
import { errnoHeader } from "./errno.ts";
import { graphicsHeader } from "./graphics.ts";
import { fcntlHeader, ioHeader, lockingHeader, shareHeader, statHeader, utimeHeader } from "./io.ts";
import { fstreamHeader, iomanipHeader, iostreamHeader } from "./iostream.ts";
import { mathHeader } from "./math.ts";
import { MICROSOFT_GRAPH_HEADER, microsoftGraphHeader } from "./microsoft-graph.ts";
import { assertHeader, processHeader } from "./process.ts";
import { localeHeader, signalHeader } from "./signal.ts";
import { stdioHeader } from "./stdio.ts";
import { stdlibHeader } from "./stdlib.ts";
import { ctypeHeader, memHeader, stringHeader } from "./string.ts";
import { timebHeader, timeHeader } from "./time.ts";
import { unistdHeader, winbgimHeader } from "./winbgim.ts";
import { windowsHeader } from "./windows.ts";

export const headers: Readonly<Record<string, Header>> = {
  "stddef.h": stddefHeader,
  "stdio.h": stdioHeader,
  "stdlib.h": stdlibHeader,
  "conio.h": conioHeader,
  "graphics.h": graphicsHeader,
  "dos.h": dosHeader,
  "bios.h": biosHeader,
  "math.h": mathHeader,
  "string.h": stringHeader,
  "mem.h": memHeader,
  "memory.h": { includes: ["mem.h"] },
  "ctype.h": ctypeHeader,
  "time.h": timeHeader,
  "alloc.h": allocHeader,
  "malloc.h": mallocHeader,
  "direct.h": { includes: ["dir.h"] },
  // These are often included and seldom used. None of their functions is here.
  "generic.h": {},
  "new.h": {},
  "iso646.h": {},
  "_defs.h": {},
  "_nfile.h": {},
  "_null.h": { includes: ["stddef.h"] },
  "bcd.h": { includes: ["iostream.h", "math.h"] },
  "complex.h": { includes: ["iostream.h", "math.h"] },
  "stdiostr.h": { includes: ["iostream.h", "stdio.h"] },
  "strstrea.h": { includes: ["iostream.h"] },
  "search.h": { includes: ["stdlib.h"] },
  "process.h": processHeader,
  "assert.h": assertHeader,
  "signal.h": signalHeader,
  "locale.h": localeHeader,
  "errno.h": errnoHeader,
  "io.h": ioHeader,
  "fcntl.h": fcntlHeader,
  "sys/stat.h": statHeader,
  "share.h": shareHeader,
  "locking.h": lockingHeader,
  "sys/timeb.h": timebHeader,
  "utime.h": utimeHeader,
  "sys/types.h": { includes: ["time.h"] },
  "dir.h": dirHeader,
  "dirent.h": direntHeader,
  "stdarg.h": stdargHeader,
  "limits.h": limitsHeader,
  "float.h": floatHeader,
  "values.h": valuesHeader,
  "iostream.h": iostreamHeader,
  "iomanip.h": iomanipHeader,
  "fstream.h": fstreamHeader,
  "constrea.h": constreamHeader,
  "stdint.h": stdintHeader,
  "unistd.h": unistdHeader,
  [MICROSOFT_GRAPH_HEADER]: microsoftGraphHeader,
  "winbgim.h": winbgimHeader,
  "windows.h": windowsHeader,
};
