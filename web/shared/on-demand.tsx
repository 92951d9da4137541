import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Failure } from "./failure.tsx";
import { because } from "./notices.ts";
import { type Phrase, t } from "./settings.ts";
import { SHARED_WORDS } from "./words.ts";

interface OnDemandProps<Module> {
  class: string;
  load(): Promise<Module>;
  /** Fills the element, and returns what empties it again. */
  open(module: Module, element: HTMLElement): () => void;
}

/** A view whose code is loaded when it is first shown. It opens once: give it a new key to open it again. */
export function OnDemand<Module>({ class: name, load, open }: OnDemandProps<Module>): JSX.Element {
  const element = useRef<HTMLDivElement>(null);
  const [failure, setFailure] = useState<Phrase | undefined>(undefined);
  useLayoutEffect(() => {
    let close: (() => void) | undefined;
    load()
      .then((module) => {
        if (element.current) close = open(module, element.current);
      })
      .catch((error) => setFailure(because(SHARED_WORDS.cannotLoad, error)));
    return () => close?.();
  }, []);
  return failure ? (
    <Failure text={failure} />
  ) : (
    <div class={name} data-loading={t(SHARED_WORDS.loading)} ref={element} />
  );
}
