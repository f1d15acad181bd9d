/** A finished game as a picture to share. */
import { saveFile } from "../../api/files";
import { list, number, t } from "../../text/text.svelte";
import type { TableState } from "../state.svelte";

const [WIDTH, HEIGHT] = [1200, 630];
const [INDIGO, PAPER, GOLD, INK] = ["#1b2f4e", "#f8f1df", "#e3b341", "#28211d"];

function draw(table: TableState): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement("canvas"), { width: WIDTH, height: HEIGHT });
  const pen = canvas.getContext("2d")!;
  const box = (colour: string, ...place: [number, number, number, number]) =>
    Object.assign(pen, { fillStyle: colour }).fillRect(...place);
  const write = (text: string, size: number, colour: string, x: number, y: number, room: number) =>
    Object.assign(pen, {
      fillStyle: colour,
      font: `800 ${size}px "Pretendard Variable", sans-serif`,
    }).fillText(text, x, y, room);
  const { winners } = table.position;
  const scores = table.scene.final_scores.toSorted((a, b) => b.total - a.total);

  box(PAPER, 0, 0, WIDTH, HEIGHT);
  box(INDIGO, 0, 0, WIDTH, 190);
  box(GOLD, 0, 190, WIDTH, 8);
  pen.fillStyle = "#cf4a2e";
  pen.arc(1080, 95, 62, 0, 2 * Math.PI);
  pen.fill();
  write(t("app-name"), 36, GOLD, 60, 68, 900);
  write(
    t("prompt-winners", { names: list(winners.map(table.name)), count: winners.length }),
    68,
    PAPER,
    60,
    150,
    930,
  );
  for (const [place, { seat, total }] of scores.entries()) {
    const [y, length] = [
      240 + (place * 336) / scores.length,
      (660 * Math.max(0, total)) / Math.max(1, scores[0].total),
    ];
    write(table.name(seat), 38, INK, 60, y + 42, 280);
    box(
      getComputedStyle(document.documentElement).getPropertyValue(`--${table.colour(seat)}`),
      360,
      y,
      length,
      56,
    );
    write(number(total), 44, INK, 376 + length, y + 44, 150);
  }
  write(t("end-picture-credit"), 22, "#62533f", 60, 600, 1080);
  return canvas;
}

export async function sharePicture(table: TableState): Promise<void> {
  const blob = await new Promise<Blob | null>((done) => draw(table).toBlob(done));
  const files = [new File([blob!], "nippon.png", { type: "image/png" })];
  // Closing the share sheet is no failure.
  if (navigator.canShare?.({ files })) await navigator.share({ files }).catch(() => {});
  else saveFile(files[0].name, files[0]);
}
