/** The oldest browsers that the page is for: the last ones on Windows 7, which school labs still run. */
export const OLDEST_BROWSERS = { chrome: 109, firefox: 115 } as const;

/** The build rewrites syntax, such as nested CSS, for these. Safari 16 is the first with container queries. */
export const BUILD_TARGETS = [...Object.entries(OLDEST_BROWSERS).map((pair) => pair.join("")), "safari16"];
