import { catalogue } from "./catalogue.ts";
import type { CatalogueEntry } from "./entry.ts";
import { entry as menu } from "./menu/entry.ts";

export function findEntry(id: string): CatalogueEntry | undefined {
  return [...catalogue, menu].find((entry) => entry.id === id);
}
