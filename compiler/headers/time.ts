/** time.h. Asking for the time idles 1 ms if it has not changed, so that waiting in a loop is cheap. */

import type { Task } from "../../machine/io.ts";
import { biosTicks } from "../../turboc/bios.ts";
import {
  DAY,
  type DosDate,
  type DosTime,
  dayNumber,
  HOUR,
  isSummerTime,
  now,
  readDate,
  readTime,
  TIME_ZONE,
  unixTime,
  weekday,
} from "../../turboc/calendar.ts";
import { dos } from "../../turboc/dos.ts";
import { poller } from "../../turboc/services.ts";
import { type Header, isNull, pointerTo, type Runtime } from "../runtime/native.ts";
import { getInts, getString, putInts, putString, variable } from "./memory.ts";

const TICKS_PER_DAY = 0x1800b0;
const WEEKDAYS = "Sunday Monday Tuesday Wednesday Thursday Friday Saturday".split(" ");
const MONTHS = "January February March April May June July August September October November December".split(
  " ",
);

/** `struct tm`, in the order of its fields. Months count from 0, and years from 1900. */
type Tm = [
  second: number,
  minute: number,
  hour: number,
  day: number,
  month: number,
  year: number,
  weekday: number,
  dayOfYear: number,
  isSummer: number,
];

const getTm = (c: Runtime, pointer: number): Tm => getInts(c, pointer, 9) as Tm;
const two = (value: number): string => String(value).padStart(2, "0");

function split(seconds: number, isSummer = 0): Tm {
  const days = Math.floor(seconds / DAY);
  const rest = seconds - days * DAY;
  let year = 1971 + Math.floor(days / 365);
  while (dayNumber(year, 1, 1) > days) year--;
  let month = 11;
  while (dayNumber(year, month + 1, 1) > days) month--;
  const day = days - dayNumber(year, month + 1, 0);
  const clock = [rest % 60, Math.floor(rest / 60) % 60, Math.floor(rest / HOUR)] as const;
  return [...clock, day, month, year - 1900, weekday(days), days - dayNumber(year, 1, 1), isSummer];
}

function localTime(time: number): Tm {
  const standard = split(time - TIME_ZONE);
  return isSummerTime(standard[5] + 1900, time - TIME_ZONE) ? split(time - TIME_ZONE + HOUR, 1) : standard;
}

export function dosTime(seconds: number): DosDate & DosTime {
  const [ti_sec, ti_min, ti_hour, da_day, month, year] = localTime(seconds);
  return { da_year: year + 1900, da_mon: month + 1, da_day, ti_hour, ti_min, ti_sec, ti_hund: 0 };
}

function formatTime(format: string, tm: Tm): string {
  const [second, minute, hour, day, month, year, dayOfWeek, dayOfYear, isSummer] = tm;
  const week = (first: number): string =>
    two(Math.floor((dayOfYear + 7 - ((dayOfWeek + 7 - first) % 7)) / 7));
  const [dayName, monthName] = [WEEKDAYS[dayOfWeek] ?? "", MONTHS[month] ?? ""];
  // biome-ignore format: a table
  const fields: Record<string, string> = {
    a: dayName.slice(0, 3), A: dayName, b: monthName.slice(0, 3), B: monthName, d: two(day), H: two(hour),
    I: two(hour % 12 || 12), j: String(dayOfYear + 1).padStart(3, "0"), m: two(month + 1), M: two(minute),
    p: hour < 12 ? "AM" : "PM", S: two(second), U: week(0), w: String(dayOfWeek), W: week(1),
    y: two(year % 100), Y: String(year + 1900), Z: isSummer > 0 ? "EDT" : "EST", "%": "%",
  };
  const shorthands: Record<string, string> = { c: "%a %b %d %X %Y", x: `%a %b ${day}, %Y`, X: "%H:%M:%S" };
  return format.replace(/%(.)/gs, (whole, letter: string) =>
    letter in shorthands ? formatTime(shorthands[letter], tm) : (fields[letter] ?? whole),
  );
}

function staticTm(c: Runtime, tm: Tm): number {
  const pointer = pointerTo(variable(c, "__tm"));
  putInts(c, pointer, tm);
  return pointer;
}

const asctime = (c: Runtime, tm: Tm): number =>
  putString(c, pointerTo(variable(c, "__asctime")), formatTime("%c\n", tm).slice(0, 25));
const timeAt = (c: Runtime, pointer: number): number => c.ram.long(c.address(pointer));

/** The BIOS's ticks since the program began. */
function clockOf(c: Runtime): () => Task<number> {
  let last = biosTicks(c.io);
  let elapsed = 0;
  return poller(c.io, () => {
    const ticks = biosTicks(c.io);
    elapsed += (ticks - last + TICKS_PER_DAY) % TICKS_PER_DAY;
    last = ticks;
    return elapsed;
  });
}

const MS_PER_TICK = 54.9254;
/** The macros of time.h that `microsoftClock` replaces. */
export const CLOCK_MACROS = ["CLOCKS_PER_SEC", "CLK_TCK"];

/** Microsoft's `clock` counts milliseconds. This is a part of the headers that only its compilers have. */
export const microsoftClock = {
  text: ["#define clock __clock", ...CLOCK_MACROS.map((name) => `#define ${name} 1000L`)].join("\n"),
  tasks: {
    "long __clock(void)": (c) => {
      const ticks = clockOf(c);
      return function* () {
        return Math.floor((yield* ticks()) * MS_PER_TICK);
      };
    },
  },
} satisfies Header;

export const timeHeader: Header = {
  includes: ["stddef.h"],
  text: `
typedef long time_t;
typedef long clock_t;
struct tm { int tm_sec, tm_min, tm_hour, tm_mday, tm_mon, tm_year, tm_wday, tm_yday, tm_isdst; };
struct tm __tm;
char __asctime[26];
long timezone = ${TIME_ZONE}L;
int daylight = 1;
char *tzname[2] = { "EST", "EDT" };
void tzset(void) { timezone = ${TIME_ZONE}L; daylight = 1; }
#define CLK_TCK 18.2
#define CLOCKS_PER_SEC 18.2
`,
  calls: {
    "double difftime(long later, long earlier)": () => (later: number, earlier: number) => later - earlier,
    "struct tm *gmtime(const long *time)": (c) => (time: number) => staticTm(c, split(timeAt(c, time))),
    "struct tm *localtime(const long *time)": (c) => (time: number) =>
      staticTm(c, localTime(timeAt(c, time))),
    "long mktime(struct tm *time)": (c) => (pointer: number) => {
      const [second, minute, hour, day, month, year] = getTm(c, pointer);
      const tm = split(dayNumber(year + 1900, month + 1, day) * DAY + hour * HOUR + minute * 60 + second);
      const date = { da_year: tm[5] + 1900, da_mon: tm[4] + 1, da_day: tm[3] };
      const time = unixTime(date, { ti_hour: tm[2], ti_min: tm[1], ti_sec: tm[0], ti_hund: 0 });
      if (time < 0 || time > 0x7fffffff) return -1;
      putInts(c, pointer, localTime(time));
      return time;
    },
    "char *asctime(const struct tm *time)": (c) => (time: number) => asctime(c, getTm(c, time)),
    "char *ctime(const long *time)": (c) => (time: number) => asctime(c, localTime(timeAt(c, time))),
    "unsigned strftime(char *buffer, unsigned size, const char *format, const struct tm *time)":
      (c) => (buffer: number, size: number, format: number, time: number) => {
        const text = formatTime(getString(c, format), getTm(c, time));
        if (text.length >= size) return 0;
        putString(c, buffer, text);
        return text.length;
      },
    "int stime(const long *time)": (c) => (time: number) => {
      const moment = dosTime(timeAt(c, time));
      dos(c.io).setdate(moment);
      dos(c.io).settime(moment);
      return 0;
    },
    "char *_strdate(char *buffer)": (c) => (buffer: number) => {
      const { da_year, da_mon, da_day } = readDate(c.io);
      return putString(c, buffer, [da_mon, da_day, da_year % 100].map(two).join("/"));
    },
    "char *_strtime(char *buffer)": (c) => (buffer: number) => {
      const { ti_hour, ti_min, ti_sec } = readTime(c.io);
      return putString(c, buffer, [ti_hour, ti_min, ti_sec].map(two).join(":"));
    },
  },
  tasks: {
    "long time(long *result)": (c) => {
      const read = poller(c.io, () => now(c.io));
      return function* (result: number) {
        const time = yield* read();
        return isNull(result) ? time : c.ram.setLong(c.address(result), time);
      };
    },
    "long clock(void)": clockOf,
  },
};

export const timebHeader: Header = {
  text: "struct timeb { long time; short millitm, timezone, dstflag; };",
  tasks: {
    "void ftime(struct timeb *now)": (c) => {
      const read = poller(c.io, () => {
        const time = readTime(c.io);
        return unixTime(readDate(c.io), time) * 100 + time.ti_hund;
      });
      return function* (result: number) {
        const hundredths = yield* read();
        const time = Math.floor(hundredths / 100);
        putInts(c, result, [time, time >> 16, (hundredths % 100) * 10, TIME_ZONE / 60, localTime(time)[8]]);
      };
    },
  },
};
