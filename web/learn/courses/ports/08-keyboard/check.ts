import type { Trial } from "../../../format/trial.ts";

function place(pc: Trial): [x: number, y: number] {
  const rows = pc.text();
  const y = rows.findIndex((row) => row.includes("@"));
  return y < 0 ? [Number.NaN, Number.NaN] : [rows[y].indexOf("@"), y];
}

export default async function check(pc: Trial): Promise<string> {
  /** How far a key moves the @, as "x,y". */
  async function move(key: string): Promise<string> {
    const [x, y] = place(pc);
    await pc.type(key);
    const [newX, newY] = place(pc);
    return `${newX - x},${newY - y}`;
  }

  await pc.wait(200);
  const [up, down] = [await move("{Up}"), await move("{Down}")];
  if (up === "0,0") return "no-up";
  if (up === "0,1" || down === "0,-1") return "upside-down";
  if (up !== "0,-1") return "astray";
  if (down === "0,0") return "no-down";
  // The characters H and P have the same numbers as the two scan codes.
  const others = [await move("{Left}"), await move("{Right}"), await move("H"), await move("P")];
  return down === "0,1" && others.join(" ") === "-1,0 1,0 0,0 0,0" ? "pass" : "astray";
}
