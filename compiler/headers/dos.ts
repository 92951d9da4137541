/** dos.h and bios.h for C. */

import { getVector, type Registers, setVector, type Task, ticksFromMs } from "../../machine/io.ts";
import { bios } from "../../turboc/bios.ts";
import { type DosDate, type DosTime, dayNumber, unixTime, weekday } from "../../turboc/calendar.ts";
import { waitOnTimer } from "../../turboc/delay.ts";
import { dos, inportb } from "../../turboc/dos.ts";
import { handles } from "../../turboc/handles.ts";
import { Interrupt, poller } from "../../turboc/services.ts";
import { farPointer, type Header, isNull, PseudoRegister, type Runtime } from "../runtime/native.ts";
import { DOS_CALLS } from "./dos-calls.ts";
import { getInts, NULL, putInts } from "./memory.ts";
import { rasterWatch } from "./pace.ts";
import { dosTime } from "./time.ts";
import { callInterrupt } from "./video-modes.ts";

type Dos = ReturnType<typeof dos>;
type Word = Exclude<keyof Registers, "zf" | "cf">;

const Flag = { CARRY: 0x0001, ZERO: 0x0040, ALWAYS: 0x7202 } as const;
/** The fields of `struct WORDREGS` and of `struct REGPACK`, up to their flags. */
const REGS: Word[] = ["ax", "bx", "cx", "dx", "si", "di"];
const REGPACK: Word[] = ["ax", "bx", "cx", "dx", "bp", "si", "di", "ds", "es"];
const SREGS = { ES: 0, DS: 6 } as const;

function same<Name extends keyof Dos>(name: Name): (c: Runtime) => Dos[Name] {
  return (c) => dos(c.io)[name];
}

function interrupts(name: "enable" | "disable") {
  return (c: Runtime) => () => {
    c.interruptsOn = name === "enable";
    dos(c.io)[name]();
  };
}

function flagsOf({ cf, zf }: Registers): number {
  return Flag.ALWAYS | (cf ? Flag.CARRY : 0) | (zf ? Flag.ZERO : 0);
}

function pseudo(c: Runtime, name: keyof typeof PseudoRegister): number {
  return c.ram.unsigned(c.registers + PseudoRegister[name]);
}

function registersAt(c: Runtime, pointer: number, names: Word[]): Partial<Registers> {
  return Object.fromEntries(getInts(c, pointer, names.length).map((value, i) => [names[i], value]));
}

function* int86(
  c: Runtime,
  vector: number,
  input: number,
  output: number,
  segments: number = NULL,
): Task<number> {
  const at = isNull(segments) ? 0 : c.address(segments);
  const ds = at ? c.ram.unsigned(at + SREGS.DS) : pseudo(c, "ds");
  const es = at ? c.ram.unsigned(at + SREGS.ES) : ds;
  const [ax, bx, cx, dx, si, di] = getInts(c, input, REGS.length);
  const out = yield* callInterrupt(c, vector, { ax, bx, cx, dx, si, di, ds, es });
  putInts(c, output, [...REGS.map((name) => out[name]), Number(out.cf), flagsOf(out)]);
  if (at) {
    c.ram.setInt(at + SREGS.DS, out.ds);
    c.ram.setInt(at + SREGS.ES, out.es);
  }
  return out.ax;
}

const interrupt = (c: Runtime) => (vector: number, input: number, output: number, segments?: number) =>
  int86(c, vector, input, output, segments);
const intdos = (c: Runtime) => (input: number, output: number, segments?: number) =>
  int86(c, Interrupt.DOS, input, output, segments);

function getDate(c: Runtime, pointer: number): DosDate {
  const [da_year, dayAndMonth] = getInts(c, pointer, 2);
  return { da_year, da_day: dayAndMonth & 0xff, da_mon: dayAndMonth >> 8 };
}

function putDate(c: Runtime, pointer: number, { da_year, da_mon, da_day }: DosDate): void {
  putInts(c, pointer, [da_year, (da_mon << 8) | da_day]);
}

function getTime(c: Runtime, pointer: number): DosTime {
  const [ti_min, ti_hour, ti_hund, ti_sec] = c.ram.bytes(c.address(pointer), 4);
  return { ti_hour, ti_min, ti_sec, ti_hund };
}

function putTime(c: Runtime, pointer: number, { ti_hour, ti_min, ti_sec, ti_hund }: DosTime): void {
  c.ram.setBytes(c.address(pointer), [ti_min, ti_hour, ti_hund, ti_sec]);
}

/** Polls DOS's time, and stores CH, CL, DH and DL (hours to hundredths) in the order given. */
function timePoller(order: number[]) {
  return (c: Runtime) => {
    const read = poller(c.io, () => Object.values(dos(c.io).gettime()).join());
    return function* (pointer: number) {
      const fields = (yield* read()).split(",").map(Number);
      c.ram.setBytes(
        c.address(pointer),
        order.map((i) => fields[i]),
      );
    };
  };
}

/** `delay`, by the program's `delayScale`. */
export function scaledDelay(c: Runtime, name: string, ms: number): Task {
  return c.io.wait(name, [ms], waitOnTimer(c.io, ticksFromMs(ms * c.delayScale)));
}

/**
 * A port access is a task, so that the ticks owed pass before it. Otherwise they would pass a millisecond at
 * a time, and a loop that polls for the retrace would miss it. A write gives back its value.
 */
function port(name: "inportb" | "inport" | "outportb" | "outport") {
  return (c: Runtime) => {
    const library = dos(c.io);
    // The debugger shows every argument of a call, so a read must not be handed a value.
    const access: (address: number, value: number) => unknown =
      name === "inportb" || name === "inport" ? (address) => library[name](address) : library[name];
    const watch = rasterWatch(c);
    const { io } = c;
    return (address: number, value: number): number => {
      // A loop polls a port 150,000 times a second, and the library adds only a mark for the debugger.
      const read = name === "inportb" && !io.tracing ? inportb(io, address) : access(address, value);
      watch?.(address, read);
      if (typeof read === "number") return read;
      return name === "outportb" ? value & 0xff : value;
    };
  };
}

export const PORTS: Header["tasks"] = {
  "unsigned char inportb(unsigned port)": port("inportb"),
  "int inport(unsigned port)": port("inport"),
  "void outportb(unsigned port, unsigned char value)": port("outportb"),
  "void outport(unsigned port, int value)": port("outport"),
  "unsigned inportw(unsigned port)": port("inport"),
  "void outportw(unsigned port, unsigned value)": port("outport"),
  "int inp(unsigned port)": port("inportb"),
  "unsigned inpw(unsigned port)": port("inport"),
  "int outp(unsigned port, int value)": port("outportb"),
  "int _inp(unsigned port)": port("inportb"),
  "unsigned _inpw(unsigned port)": port("inport"),
  "int _outp(unsigned port, int value)": port("outportb"),
  "unsigned _outpw(unsigned port, unsigned value)": port("outport"),
  "unsigned outpw(unsigned port, unsigned value)": port("outport"),
};

const getvect = (c: Runtime) => (vector: number) => getVector(c.io, vector & 0xff);
const setvect = (c: Runtime) => (vector: number, handler: number) => setVector(c.io, vector & 0xff, handler);

export const dosHeader: Header = {
  constants: {
    ...DOS_CALLS.constants,
    FA_NORMAL: 0,
    FA_RDONLY: 1,
    FA_HIDDEN: 2,
    FA_SYSTEM: 4,
    FA_LABEL: 8,
    FA_DIREC: 16,
    FA_ARCH: 32,
  },
  text: `
struct WORDREGS { unsigned ax, bx, cx, dx, si, di, cflag, flags; };
struct BYTEREGS { unsigned char al, ah, bl, bh, cl, ch, dl, dh; };
union REGS { struct WORDREGS x; struct BYTEREGS h; };
struct SREGS { unsigned es, cs, ss, ds; };
struct REGPACK { unsigned r_ax, r_bx, r_cx, r_dx, r_bp, r_si, r_di, r_ds, r_es, r_flags; };
struct time { unsigned char ti_min, ti_hour, ti_hund, ti_sec; };
struct date { int da_year; char da_day, da_mon; };
struct dostime_t { unsigned char hour, minute, second, hsecond; };
struct dosdate_t { unsigned char day, month; unsigned year; unsigned char dayofweek; };
struct dfree { unsigned df_avail, df_total, df_bsec, df_sclus; };
struct COUNTRY {
  int co_date;
  char co_curr[5], co_thsep[2], co_desep[2], co_dtsep[2], co_tmsep[2], co_currstyle, co_digits, co_time;
  long co_case;
  char co_dasep[2], co_fill[10];
};
#define MK_FP(segment, offset) ((void *)(((unsigned long)(unsigned)(segment) << 16) | (unsigned)(offset)))
#define FP_SEG(pointer) ((unsigned)((unsigned long)(void *)(pointer) >> 16))
#define FP_OFF(pointer) ((unsigned)(unsigned long)(void *)(pointer))
${DOS_CALLS.text}`,
  calls: {
    ...DOS_CALLS.calls,
    "void sound(unsigned hertz)": same("sound"),
    "void nosound(void)": same("nosound"),
    "int peek(unsigned segment, unsigned offset)": same("peek"),
    "char peekb(unsigned segment, unsigned offset)": same("peekb"),
    "void poke(unsigned segment, unsigned offset, int value)": same("poke"),
    "void pokeb(unsigned segment, unsigned offset, char value)": same("pokeb"),
    "void enable(void)": interrupts("enable"),
    "void _enable(void)": interrupts("enable"),
    "void disable(void)": interrupts("disable"),
    "void _disable(void)": interrupts("disable"),
    "void *getvect(int vector)": getvect,
    "void *_dos_getvect(int vector)": getvect,
    "void setvect(int vector, void *handler)": setvect,
    "void _dos_setvect(int vector, void *handler)": setvect,
    "void segread(struct SREGS *segments)": (c) => (segments: number) =>
      putInts(c, segments, [pseudo(c, "es"), pseudo(c, "cs"), pseudo(c, "ss"), pseudo(c, "ds")]),

    "void getdate(struct date *date)": (c) => (date: number) => putDate(c, date, dos(c.io).getdate()),
    "void setdate(const struct date *date)": (c) => (date: number) => dos(c.io).setdate(getDate(c, date)),
    "void settime(const struct time *time)": (c) => (time: number) => dos(c.io).settime(getTime(c, time)),
    "void _dos_getdate(struct dosdate_t *date)": (c) => (date: number) => {
      const { da_year: year, da_mon: month, da_day: day } = dos(c.io).getdate();
      c.ram.setBytes(c.address(date), [
        day,
        month,
        year & 0xff,
        year >> 8,
        weekday(dayNumber(year, month, day)),
      ]);
    },
    "long dostounix(const struct date *date, const struct time *time)": (c) => (date: number, time: number) =>
      unixTime(getDate(c, date), getTime(c, time)),
    "void unixtodos(long seconds, struct date *date, struct time *time)":
      (c) => (seconds: number, date: number, time: number) => {
        putDate(c, date, dosTime(seconds));
        putTime(c, time, dosTime(seconds));
      },
    "struct COUNTRY *country(int code, struct COUNTRY *info)": (c) => (code: number, info: number) => {
      const address = c.address(info);
      return handles(c.io).call({ ax: 0x3800 | (code & 0xff), ds: address >> 4, dx: address & 15 }) < 0
        ? NULL
        : info;
    },
    "void getdfree(unsigned char drive, struct dfree *space)": (c) => (drive: number, space: number) => {
      const { ax, bx, cx, dx } = c.io.int(Interrupt.DOS, { ax: 0x3600, dx: drive });
      putInts(c, space, [bx, dx, cx, ax]);
    },
    "char *getdta(void)": (c) => () => {
      const { es, bx } = c.io.int(Interrupt.DOS, { ax: 0x2f00 });
      return farPointer(es, bx);
    },
    "void setdta(char *area)": (c) => (area: number) =>
      c.io.int(Interrupt.DOS, { ax: 0x1a00, ds: area >>> 16, dx: area & 0xffff }),
  },
  tasks: {
    ...PORTS,
    ...DOS_CALLS.tasks,
    "void delay(unsigned ms __milliseconds)": (c) => (ms: number) => scaledDelay(c, "delay", ms),
    "void sleep(unsigned seconds)": same("sleep"),
    "void gettime(struct time *time)": timePoller([1, 0, 3, 2]),
    "void _dos_gettime(struct dostime_t *time)": timePoller([0, 1, 2, 3]),
    "int int86(int vector, union REGS *in, union REGS *out)": interrupt,
    "int int86x(int vector, union REGS *in, union REGS *out, struct SREGS *segments)": interrupt,
    "int intdos(union REGS *in, union REGS *out)": intdos,
    "int intdosx(union REGS *in, union REGS *out, struct SREGS *segments)": intdos,
    "void intr(int vector, struct REGPACK *registers)": (c) =>
      function* (vector: number, pack: number) {
        const out = yield* callInterrupt(c, vector, registersAt(c, pack, REGPACK));
        putInts(c, pack, [...REGPACK.map((name) => out[name]), flagsOf(out)]);
      },
    "void geninterrupt(int vector)": (c) =>
      function* (vector: number) {
        const out = yield* callInterrupt(
          c,
          vector,
          Object.fromEntries(REGPACK.map((name) => [name, pseudo(c, name)])),
        );
        for (const name of REGPACK) c.ram.setInt(c.registers + PseudoRegister[name], out[name]);
        c.ram.setInt(c.registers + PseudoRegister.flags, flagsOf(out));
      },
    "int bdos(int service, unsigned dx, unsigned al)": (c) =>
      function* (ah: number, dx: number, al: number) {
        return (yield* dos(c.io).intdos({ ah, al, dx, ds: pseudo(c, "ds") })).ax;
      },
  },
};

export const biosHeader: Header = {
  includes: ["dos.h"],
  // biome-ignore format: a table
  constants: {
    _KEYBRD_READ: 0, _KEYBRD_READY: 1, _KEYBRD_SHIFTSTATUS: 2,
    _NKEYBRD_READ: 0x10, _NKEYBRD_READY: 0x11, _NKEYBRD_SHIFTSTATUS: 0x12, _TIME_GETCLOCK: 0, _TIME_SETCLOCK: 1,
  },
  calls: {
    "int biosequip(void)": (c) => bios(c.io).biosequip,
    "unsigned _bios_equiplist(void)": (c) => bios(c.io).biosequip,
    "unsigned _bios_memsize(void)": (c) => bios(c.io).biosmemory,
    "int biosmemory(void)": (c) => bios(c.io).biosmemory,
  },
  tasks: {
    "int bioskey(int command)": (c) => bios(c.io).bioskey,
    "unsigned _bios_keybrd(unsigned command)": (c) => bios(c.io).bioskey,
    "unsigned _bios_timeofday(int command, long *ticks)": (c) =>
      function* (command: number, pointer: number) {
        const at = c.address(pointer);
        c.ram.setLong(at, yield* bios(c.io).biostime(command, c.ram.long(at)));
        return 0;
      },
    "long biostime(int command, long ticks)": (c) => bios(c.io).biostime,
  },
};
