import { notify } from "./notices.ts";
import type { Phrase } from "./settings.ts";
import { SHARED_WORDS } from "./words.ts";

/** Copies text and says `done`. Where the browser will not allow that, the text is shown to be copied by hand. */
export async function copy(text: string, done: Phrase): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    notify(done);
  } catch {
    notify(SHARED_WORDS.copyByHand, { kind: "problem", value: text });
  }
}
