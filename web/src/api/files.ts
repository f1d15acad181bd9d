import { ask, report } from "./client";
import { host } from "./host";

export function saveFile(name: string, content: Blob): void {
  const link = Object.assign(document.createElement("a"), {
    href: URL.createObjectURL(content),
    download: name,
  });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** With no server, a link to a file of the API is answered here. */
export async function followDownload(event: MouseEvent): Promise<void> {
  const link = (event.target as Element).closest<HTMLAnchorElement>('a[download][href^="/api/"]');
  if (!link) return;
  event.preventDefault();
  const response = await host.fetch(new Request(link.href));
  if (!response.ok) return void ask(response.json().then((error) => ({ error, response }))).catch(report);
  const name = decodeURIComponent(response.headers.get("Content-Disposition")!.split("''")[1]);
  saveFile(name, new Blob([await response.blob()], { type: "application/octet-stream" }));
}

/** The options of a request whose body is a file. */
export const asFile = (file: Blob) => ({
  headers: { "Content-Type": "application/octet-stream" },
  body: "",
  bodySerializer: () => file,
});

/** The file that was chosen. The same one, once mended, can be chosen again. */
export function chosenFile(input: HTMLInputElement): File | undefined {
  const file = input.files?.[0];
  input.value = "";
  return file;
}
