import type { JSX } from "preact";
import { openListing } from "../editor/index.ts";
import { Icon } from "../shared/icons.tsx";
import { because, notify } from "../shared/notices.ts";
import { t } from "../shared/settings.ts";
import { SHARED_WORDS } from "../shared/words.ts";
import { paceOf } from "./format/pace.ts";
import { WORDS } from "./words.ts";

export function OpenButton({ name, text }: { name: string; text: string }): JSX.Element {
  function open(): void {
    openListing(name, text, paceOf(text)).catch((error) =>
      notify(because(SHARED_WORDS.cannotOpen(name), error), { kind: "problem" }),
    );
  }
  return (
    <button type="button" class="button learn-open" onClick={open}>
      <Icon name="code" />
      {t(WORDS.openInEditor)}
    </button>
  );
}
