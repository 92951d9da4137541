/** A listing that counts scan lines asks for a faster PC with `@pace 10` in a comment. */
export const paceOf = (text: string): number | undefined =>
  Number(/@pace (\d\d?)\b/.exec(text)?.[1]) || undefined;
