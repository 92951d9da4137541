/** Names from a download, made fit for any host's disk. */

/** In UTF-16 units, each of which takes at most three of a name's 255 bytes. */
const MAX_LENGTH = 72;
const KEPT_END = 12;

/** One part of a path. It cannot be hidden, lead out of its folder or be one of Windows's devices. */
export function safeName(name: string): string {
  const short =
    name.length > MAX_LENGTH ? name.slice(0, MAX_LENGTH - KEPT_END) + name.slice(-KEPT_END) : name;
  return short
    .replace(/[\\/:*?"<>|\p{Cc}\p{Cf}\p{Cs}]|^\.|[. ]$/gu, "_")
    .replace(/^(?=$|(con|prn|aux|nul|com\d|lpt\d)(\.|$))/i, "_");
}

/** Gives each path once, whatever its case. */
export function pathMaker(): (wanted: string) => string {
  const taken = new Set<string>();
  return (wanted) => {
    let path = wanted;
    for (let n = 2; taken.has(path.toLowerCase()); n++) path = wanted.replace(/(\.[^./]*)?$/, `~${n}$&`);
    taken.add(path.toLowerCase());
    return path;
  };
}
