/** The debugger's logic, for the page and the terminal. docs/debugger.md says how it works. */

export { finish, type Work } from "../../machine/index.ts";
export {
  type Breakpoint,
  Breakpoints,
  type Condition,
  describeCondition,
  type LineCondition,
  problemWith,
} from "./breakpoints.ts";
export {
  bits,
  callStack,
  clockTime,
  describeCall,
  describeEvent,
  describeStatement,
  farAddress,
  hex,
  printable,
} from "./describe.ts";
export { decodeFields, irqLines, timerChannels } from "./devices.ts";
export type { Drawing, Pixels } from "./drawn/drawing.ts";
export type { SourceLine } from "./drawn/strokes.ts";
export { DrawingTracer } from "./drawn/tracer.ts";
export {
  changedPixels,
  describeRow,
  type FrameTrace,
  filterRows,
  rowHas,
  type TraceRow,
} from "./frame-trace.ts";
export { type Term, termFor } from "./glossary/glossary.ts";
export { keyRing, shiftFlags } from "./key-ring.ts";
export { waitsToEnd } from "./last-wait.ts";
export { CONDITION_EXAMPLES, parseCondition } from "./monitor/conditions.ts";
export { LineEditor } from "./monitor/line-editor.ts";
export { complete, Monitor, PROMPT } from "./monitor/monitor.ts";
export { parseAddress } from "./monitor/operands.ts";
export { describeValue } from "./monitor/reports.ts";
export type { HistoryEntry } from "./pixel-history.ts";
export { pixelValue } from "./pixel-writes.ts";
export { isVideoMemory, placeOnScreen, portName, selectedRegister, VGA_REGISTERS } from "./ports.ts";
export { Session, type Stop } from "./session.ts";
export { Inspection, sourceLines, statementLine } from "./source.ts";
export { stagesOf } from "./stages.ts";
export { describeChange, describeStop, NOT_REPEATABLE } from "./status.ts";
export { stepWatch, type Unit } from "./steps.ts";
export { Mark } from "./time/chunk.ts";
export { ALL_EVENTS, compare, endOfTick, type Position, START } from "./time/position.ts";
export type { Watch } from "./time/reader.ts";
export { UserError } from "./user-error.ts";
