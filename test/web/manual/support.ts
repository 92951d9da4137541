import { manualFiles, readDocument } from "../../../scripts/site/manual/read.ts";
import { ROOT } from "../../support/command.ts";

export const DOCUMENTS = manualFiles(ROOT).map((file) => readDocument(ROOT, file));
export const PAGES = DOCUMENTS.map(({ page }) => page);
