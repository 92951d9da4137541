/** Shows the browser's file picker. */
export function pickFiles(take: (files: File[]) => unknown): void {
  const picker = document.createElement("input");
  picker.type = "file";
  picker.multiple = true;
  picker.onchange = () => take([...(picker.files ?? [])]);
  picker.click();
}
