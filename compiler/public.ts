/** `mode12h/c`. What index.ts has besides is for the command line and the editor. */

export {
  type CompiledProgram,
  CompileError,
  type CompileOptions,
  compile,
  compileSource,
  type Diagnostic,
  type Finding,
  findingsOf,
  formatDiagnostic,
  RunError,
} from "./index.ts";
