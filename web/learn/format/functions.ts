/** The line, from 1, at which a listing defines a function. Listings start their definitions at the margin. */
export function lineOfFunction(listing: string, name: string): number | undefined {
  const definedOn = (line: string): string | undefined =>
    /^(?=\w)[\w *]*?(\w+) *\((?![^{]*;)/.exec(line)?.[1];
  return listing.split("\n").findIndex((line) => definedOn(line) === name) + 1 || undefined;
}

/** The line, from 1, of the comment that says where a listing's exercise is. */
export function lineOfExercise(listing: string): number | undefined {
  return listing.split("\n").findIndex((line) => line.includes("/* Exercise:")) + 1 || undefined;
}
