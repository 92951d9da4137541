const SOURCES = import.meta.glob<string>("./*.c", { query: "?raw", import: "default", eager: true });

/** C that gives the same screen as the lesson of this id in games/lessons/. */
export const sourceOf = (id: string): string => SOURCES[`./${id}.c`];
