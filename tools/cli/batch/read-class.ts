/** From a download to each student's files, with the teacher's own set apart. */

import { join, relative, sep } from "node:path";
import { studentsOf } from "../../marking/index.ts";
import type { Values } from "../arguments.ts";
import { Failure } from "../failure.ts";
import { C_FILE } from "../host-files.ts";
import { Download, type DownloadFile } from "./download.ts";
import { layOut, type Submission } from "./submission.ts";

const described = ({ path, problem }: DownloadFile): string => (problem ? `${path}: ${problem}` : path);
const isSource = ({ path, program }: DownloadFile): boolean => program !== undefined || C_FILE.test(path);

/** `referenceFiles` are the host's paths of the reference and its parts. */
export function readClass(
  source: string,
  { values: { reference, inputs, encoding }, out }: { values: Values; out: string },
  scratch: string,
  referenceFiles: string[],
): { submissions: Submission[]; leftOut: string[] } {
  const { files: all } = new Download(source, scratch, encoding);
  const filesAt = (place: string): DownloadFile[] => {
    const start = `${relative(source, place).replaceAll(sep, "/")}/`;
    return all.filter(({ path }) => `${path}/`.startsWith(start));
  };
  // The teacher's folders may lie among the students'. One with source in it is a student's after all.
  const folders = [out, join(out, "pictures"), join(out, "students"), inputs ?? out].map(filesAt);
  const ofReference = new Set(referenceFiles.flatMap(filesAt));
  const teachers = new Set([
    ...ofReference,
    ...folders.filter((inside) => inside.every((file) => !isSource(file) || ofReference.has(file))).flat(),
  ]);
  const files = all.filter((file) => !teachers.has(file));
  if (!files.some(isSource)) {
    const unopened = files.find(({ problem }) => problem);
    throw new Failure(
      `there is no .c or .cpp file in ${source}${unopened ? `; ${described(unopened)}` : ""}`,
    );
  }
  const { students, nobodys } = studentsOf(files);
  const inPlace = reference === undefined && inputs === undefined;
  return {
    // Two folders deep, since each #include looks through the folder above the program's.
    submissions: students.map((student, i) =>
      layOut(student, join(scratch, `student-${i}`, "files"), inPlace),
    ),
    leftOut: [
      ...nobodys.map(described),
      ...Array.from(ofReference, ({ path }) => `${path}: it belongs to the reference`),
    ],
  };
}
