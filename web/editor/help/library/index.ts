/// <reference types="vite/types/importMeta.d.ts" />

import { Reference } from "./reference.ts";

export const reference = new Reference(
  import.meta.glob<string>("../table/*.txt", { query: "?raw", import: "default", eager: true }),
);
