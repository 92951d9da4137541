import type { JSX } from "preact";
import { Icon } from "./icons.tsx";
import { t } from "./settings.ts";

/** A small question mark that leads to the manual's section on something. */
export function ManualLink({ href, about }: { href: string; about: string }): JSX.Element {
  const label = t({ en: `Manual: ${about}`, zh: `手册：${about}` });
  return (
    <a class="manual-link" href={href} aria-label={label} title={label}>
      <Icon name="question" />
    </a>
  );
}
