/** Shows the browser's picker. It offers either files or a folder, never both. */
export function pickFiles(take: (files: File[]) => unknown, { folder = false } = {}): void {
  const picker = document.createElement("input");
  picker.type = "file";
  picker.multiple = true;
  picker.webkitdirectory = folder;
  picker.onchange = () => take([...(picker.files ?? [])]);
  picker.click();
}
