/** A register or a field: its name as the panels show it, and what it does in English and in Chinese. */
export type Field = [name: string, en: string, zh: string];
export type Entry = [...Field, ...fields: Field[]];

/** The same field for each of the four planes. */
export function forPlanes(en: (plane: number) => string, zh: (plane: number) => string): Field[] {
  return [0, 1, 2, 3].map((plane) => [`Plane ${plane}`, en(plane), zh(plane)]);
}
