/** What loads on demand of the compiler. A bundler would keep every export of its index.ts, were that the entry. */

export { compileSource } from "../../compiler/index.ts";
