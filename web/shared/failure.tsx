import type { JSX } from "preact";
import { MENU_ADDRESS } from "./route.ts";
import { type Phrase, t } from "./settings.ts";
import { SHARED_WORDS } from "./words.ts";

/** Stands where something could not be shown, with the cause and a way on. */
export function Failure({ text }: { text: Phrase }): JSX.Element {
  return (
    <div class="failure">
      <p role="alert">{t(text)}</p>
      <div>
        {location.hash.length > MENU_ADDRESS.length && (
          <a class="button" href={MENU_ADDRESS}>
            {t(SHARED_WORDS.toMenu)}
          </a>
        )}
        <button type="button" class="button" onClick={() => location.reload()}>
          {t(SHARED_WORDS.reload)}
        </button>
      </div>
    </div>
  );
}
