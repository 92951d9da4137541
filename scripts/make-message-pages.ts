/** Writes docs/messages.md and its Chinese twin from the table of messages and the examples in messages/. */

import { writeFileSync } from "node:fs";
import { PAGES, page } from "./messages/page.ts";

for (const language of ["en", "zh"] as const) writeFileSync(PAGES[language], page(language));
