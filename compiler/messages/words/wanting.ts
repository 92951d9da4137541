/** What a running program asked for and did not get. */

import { type Entries, quoted } from "./wording.ts";

export const WANTING = {
  "missing-driver": (name: string) => ({
    en: `The graphics driver ${quoted(name)} cannot be installed: a .BGI file is x86 code, which does not run here. Use the driver VGA or DETECT`,
    zh: `无法安装图形驱动程序 ${quoted(name)}：.BGI 文件是 x86 代码，不能在这里运行。请改用 VGA 或 DETECT`,
  }),
} satisfies Entries;
