/** Marking a class: whose each file is, the verdicts, and the report. docs/marking.md has the rules. */

export { libraryCalls, libraryFunctions } from "./calls.ts";
export { hasAnswer, tellingWordsOf } from "./compare-texts.ts";
export { type Assignment, bestFirst, type ProgramMarks, type Run, type StudentMarks } from "./marks.ts";
export { classPage, studentRows } from "./report/class-page.ts";
export { csvHead, csvRow } from "./report/csv.ts";
export { ownPage } from "./report/own-page.ts";
export { type Item, type Student, studentsOf } from "./students.ts";
export { type Expectation, type Outcome, type Stop, Trial } from "./trial.ts";
export { errorSentence, type Indexed, VERDICTS, type Verdict, worstOf } from "./verdict.ts";
