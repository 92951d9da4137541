import type { JSX } from "preact";
import { OnDemand } from "../shared/on-demand.tsx";

/** `rest` is what follows `#/learn/`. It opens once: give it a new key to open it again. */
export function LearnView({ rest }: { rest: string }): JSX.Element {
  return (
    <OnDemand
      class="learn-view"
      load={() => import("./mount-learn.tsx")}
      open={({ mountLearn }, element) => mountLearn(element, rest)}
    />
  );
}

/** The C of one of the four short lessons in games/. */
export function LessonSource({ id }: { id: string }): JSX.Element {
  return (
    <OnDemand
      class="lesson-source"
      load={() => import("./short/source.tsx")}
      open={({ mountSource }, element) => mountSource(element, id)}
    />
  );
}
