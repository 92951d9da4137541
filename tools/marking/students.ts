/** Whose each file of a download is. It goes by their paths, in which a ZIP counts as a folder. */

export interface Item {
  /** In the download. A folder, which may be all that a student has, ends with a slash. */
  path: string;
  /** The text of a file that is a program: it is source, and has a `main`. */
  program?: string;
}

export interface Student<File extends Item> {
  name: string;
  /** The course system's number for the student. */
  id?: string;
  late?: boolean;
  /** `name` is the file's path as the student gave it. `order` grows with the time of its upload, where that is known. */
  files: { file: File; name: string; order: number; isLent?: boolean }[];
}

interface Claim {
  name: string;
  id?: string;
  late?: boolean;
  order?: number;
  /** What is left of the path's part that named the student. */
  rest: string;
  /** The folder that holds that part. */
  folder?: string;
}

/** Each course system's way to put a student into the name of a folder or a file. */
const SYSTEMS = {
  // Ann Lee_731401_assignsubmission_file_/lab.c, or without folders Ann Lee_731401_assignsubmission_file_lab.c
  moodle: /^(?<name>.+?)(?:_(?<id>\d+))?_assignsubmission_[a-z]+_?(?<rest>.*)$/s,
  // Lab 3_alee_attempt_2024-03-15-10-20-30_lab.c
  blackboard: /^.+?_(?<name>[^_]+)_attempt_(?<order>\d{4}(?:-\d\d){5})_?(?<rest>.*)$/s,
  // leeann_LATE_48211_9930127_lab-1.c: the student's number, then the upload's. A typed answer has no second number.
  canvas:
    /^(?:(?<name>.+?)_)??(?<late>LATE_)?(?<id>\d{3,}|anon_[a-z\d]{5})_(?:(?<order>\d{3,})_|(?=(?:text|link)\.html$))(?<rest>.+)$/is,
};

/** What a teacher or a course system keeps beside the students' files. */
const NOBODYS = /^(readme|index|manifest)\b|\.(csv|xlsx?|ods|json|xml|keys|h|hpp|bgi|chr)$/i;
/** What a student adds to the name of a later copy. A browser's "(2)" is not that: anybody's lab.c may get it. */
const VERSION = /([ _-]v\d\d?| - Copy)$/i;
/** What goes with a program, as ann_report.pdf does with ann.c. */
const COMPANION = /report|readme|notes|output|screenshot|报告|截图|\.(c|cpp|h|hpp|dat)$/i;

const stemOf = (name: string): string => name.replace(/(\.(c|cpp|h|tar|keys))?\.\w+$/i, "") || name;
const ownerOf = (name: string): string => stemOf(name).replace(VERSION, "");
const natural = new Intl.Collator("en", { numeric: true }).compare;

/** With no endings, so that lab.c comes before lab (2).c. */
function byName(a: string, b: string): number {
  const [first, second] = [a, b].map((path) => path.split("/").map(stemOf).join(" \t"));
  return natural(first, second);
}

function claimOf(path: string, pattern: RegExp): Claim | undefined {
  const parts = path.split("/");
  for (const [i, part] of parts.entries()) {
    const groups = pattern.exec(part)?.groups;
    if (!groups) continue;
    const { id, name = id, late, order = "0", rest } = groups;
    const inside = [rest.startsWith(".") ? `submission${rest}` : rest, ...parts.slice(i + 1)];
    const within = inside[0] === "" ? inside.slice(1) : inside;
    return {
      name,
      id,
      late: late ? true : undefined,
      order: Number(order.replaceAll("-", "")),
      rest: within.join("/"),
      folder: parts.slice(0, i).join("/"),
    };
  }
  return undefined;
}

/**
 * Names such as lab_2024_001_ann.c and IMG_20240315_102030_1.jpg only look like Canvas's. Its folder has a program
 * with such a name, and the files of somebody with another name.
 */
function canvasFolders(claims: { item: Item; claim: Claim }[]): Set<string | undefined> {
  const authors = new Map(
    claims.flatMap(({ item, claim }) => (item.program ? [[claim.folder, claim.name]] : [])),
  );
  const others = claims.filter(({ claim: { folder, name } }) => name !== (authors.get(folder) ?? name));
  return new Set(others.map(({ claim }) => claim.folder));
}

/** The students that a course system has named. */
function claimsIn(items: Item[]): Map<Item, Claim> {
  const all = new Map<Item, Claim>();
  for (const [system, pattern] of Object.entries(SYSTEMS)) {
    const left = items.filter((item) => !all.has(item));
    const claims = left.flatMap((item) => {
      const claim = claimOf(item.path, pattern);
      return claim ? [{ item, claim }] : [];
    });
    const folders = system === "canvas" ? canvasFolders(claims) : undefined;
    for (const { item, claim } of claims) if (!folders || folders.has(claim.folder)) all.set(item, claim);
  }
  return all;
}

/** The folders round the whole class: each is the only one in its parent, with no program beside it. */
function wrapperOf(items: Item[]): string {
  for (let wrapper = ""; ; ) {
    const inside = items.filter(({ path }) => path.startsWith(wrapper));
    const rest = ({ path }: Item): string => path.slice(wrapper.length);
    const folders = new Set(inside.flatMap((item) => /^[^/]*\//.exec(rest(item)) ?? []));
    if (folders.size !== 1 || inside.some((item) => item.program && !rest(item).includes("/")))
      return wrapper;
    wrapper += [...folders][0];
  }
}

/** Whether a loose file is a student's. "li ming.pdf" is not Li's, since a name may start another. A name has no digits. */
function goesWith(file: string, student: string): boolean {
  const [stem, start] = [ownerOf(file), student].map((name) =>
    `${name} `.toLowerCase().replace(/[_-]/g, " "),
  );
  return stem === start || (stem.startsWith(start) && (COMPANION.test(file) || /\d/.test(stem)));
}

/** Whether a program names a loose file, or the header that goes with it. */
function needs(program: string, name: string): boolean {
  const text = program.toLowerCase();
  const wanted = name.toLowerCase().replace(/\.c(pp)?$/, ".h");
  return ['"', "\\", "/", "<"].some((before) => text.includes(before + wanted));
}

/** Every file is a student's, is lent to those who name it, or is in `nobodys`. Students are in the order of their names. */
export function studentsOf<File extends Item>(items: File[]): { students: Student<File>[]; nobodys: File[] } {
  const students = new Map<string, Student<File>>();
  const give = (file: File, { name, id, late, order = 0, rest }: Claim, key = `${name}/${id}`): void => {
    const student = students.get(key) ?? { name, id, late, files: [] };
    students.set(key, student);
    student.files.push({ file, name: rest, order });
  };
  const claims = claimsIn(items);
  const wrapper = wrapperOf(items);
  const loose: { file: File; name: string }[] = [];
  const nobodys: File[] = [];
  for (const file of items) {
    const claim = claims.get(file);
    const [first, ...below] = file.path.slice(wrapper.length).split("/");
    if (claim) give(file, claim);
    else if (wrapper.startsWith(file.path)) continue;
    else if (!file.path.startsWith(wrapper)) nobodys.push(file);
    else if (below.length === 0) loose.push({ file, name: first });
    else if (!/\.zip$/i.test(first)) give(file, { name: first, rest: below.join("/") });
    else give(file, { name: ownerOf(first), rest: [first, ...below].join("/") });
  }

  // In a course system's download, a stray document is the teacher's.
  const areAllNamed = claims.size > 0 && items.every((item) => claims.has(item) || !item.program);
  for (const { file, name } of loose) if (file.program) give(file, { name: ownerOf(name), rest: name });
  const withPrograms = [...students.values()].sort((a, b) => b.name.length - a.name.length);
  for (const { file, name } of loose.filter(({ file }) => !file.program)) {
    const owner = withPrograms.find((each) => goesWith(name, each.name));
    const borrowers = withPrograms.filter(
      (each) => each !== owner && each.files.some(({ file: { program } }) => program && needs(program, name)),
    );
    for (const { files } of borrowers) files.push({ file, name, order: 0, isLent: true });
    if (owner) owner.files.push({ file, name, order: 0 });
    else if (borrowers.length > 0) continue;
    else if (areAllNamed || NOBODYS.test(name)) nobodys.push(file);
    else give(file, { name: ownerOf(name), rest: name });
  }
  for (const { files } of students.values())
    files.sort((a, b) => a.order - b.order || byName(a.name, b.name));
  const sorted = [...students.values()].sort(
    (a, b) => natural(a.name, b.name) || natural(a.id ?? "", b.id ?? ""),
  );
  return { students: sorted, nobodys };
}
