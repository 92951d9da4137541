/** Listings are often handed round as .txt. This is the name that one has as source: lab.cpp.txt is lab.cpp. */
export function listingName(name: string): string {
  return name.replace(/(\.c|\.cpp|\.h)?\.txt$/i, (_, kind = ".c") => kind);
}
