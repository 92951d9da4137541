import { builtInChineseFont } from "./fonts/index.ts";
import { post } from "./post.ts";

export const firmware = { font: builtInChineseFont, post };
