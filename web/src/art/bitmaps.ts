/** Larger than any icon on the table's boards, in CSS pixels. */
const SIDE = 96;

function canvasOf(side: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement("canvas"), { width: side, height: side });
  return canvas.getContext("2d", { willReadFrequently: true })!;
}

/** A browser that resists fingerprinting answers with noise. */
export function canReadCanvas(): boolean {
  const context = canvasOf(2);
  context.fillStyle = "rgb(10 20 30)";
  context.fillRect(0, 0, 2, 2);
  return context.getImageData(0, 0, 2, 2).data.every((value, at) => value === [10, 20, 30, 255][at % 4]);
}

/** A square drawing as the address of a PNG. */
export async function bitmapOf(address: string): Promise<string> {
  const image = Object.assign(new Image(), { src: address });
  await image.decode();
  const side = Math.round(SIDE * Math.min(Math.max(devicePixelRatio, 1), 2));
  const context = canvasOf(side);
  context.drawImage(image, 0, 0, side, side);
  return context.canvas.toDataURL();
}
