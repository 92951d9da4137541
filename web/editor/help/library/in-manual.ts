/** Where the manual has a topic of the table. */

import { slugger } from "../../../shared/slugs.ts";
import type { Entry, Topic } from "./table.ts";

const MOST_NAMES = 4;

/** Its heading in Markdown. Of twins that say the same, only the first is named. */
export function headingOf({ entries }: Topic): string {
  const isFirst = (entry: Entry): boolean => entries.find(({ says }) => says.en === entry.says.en) === entry;
  const names = entries.filter(isFirst).map(({ key }) => `\`${key}\``);
  return names.slice(0, MOST_NAMES).join(", ") + (names.length > MOST_NAMES ? " and others" : "");
}

export function manualAddressOf(topic: Topic): string {
  const { id, title, topics } = topic.page;
  const anchors = [title, ...topics.map(headingOf)].map(slugger());
  return `#/manual/reference-${id}/${anchors[topics.indexOf(topic) + 1]}`;
}
