/** The offer to mend a listing that was damaged in copying. */

import type { JSX } from "preact";
import { type Diagnostic, mendListing } from "../../compiler/index.ts";
import { t } from "../shared/settings.ts";
import type { EditorProps } from "./props.ts";
import { replaceFiles } from "./replace-files.ts";

const MEND_WORDS = {
  offer: { en: "This can be put right for you.", zh: "这个问题可以自动修复。" },
  mend: { en: "Mend the listing", zh: "修复代码" },
  mended: { en: "The listing has been mended.", zh: "代码已修复。" },
};

function isMendable({ code, subjects }: Diagnostic): boolean {
  const endsInCurlyQuote = code === "unclosed-quote" && subjects[1] !== "";
  return code === "damaged-listing" || code === "look-alike-character" || endsInCurlyQuote;
}

export function MendOffer(props: EditorProps): JSX.Element | null {
  const blamed = props.runner.problems.value.filter(isMendable).map(({ file }) => file);
  if (blamed.length === 0) return null;
  const mended = props.workspace.project.value.files.flatMap((file) => {
    const text = blamed.includes(file.name) ? mendListing(file.text).text : file.text;
    return text === file.text ? [] : [{ ...file, text }];
  });
  if (mended.length === 0) return null;
  return (
    <p class="editor-offer editor-mend">
      <span>{t(MEND_WORDS.offer)}</span>
      <button
        type="button"
        class="button primary"
        onClick={() => replaceFiles(props, mended, MEND_WORDS.mended)}
      >
        {t(MEND_WORDS.mend)}
      </button>
    </p>
  );
}
