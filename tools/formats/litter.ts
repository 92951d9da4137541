/** Hidden files and folders, and what macOS and Windows leave in a folder or a ZIP. Moodle's ". Kumar" is a student with one name. */
export function isLitter(path: string): boolean {
  return /(^|\/)(\.(?! )[^/]*|__MACOSX|Thumbs\.db|desktop\.ini)(\/|$)/i.test(path);
}
