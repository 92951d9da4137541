/** Vite's `import.meta.glob`, which finds the lessons. */
/// <reference types="vite/types/importMeta.d.ts" />
