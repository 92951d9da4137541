/** The manual, for the page. Its code and its text load when it is first shown. docs/page.md describes it. */

export { ManualView } from "./view.tsx";
