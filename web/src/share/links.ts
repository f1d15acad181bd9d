/** A text, compressed into a link's fragment. Its checksum tells a link that was cut. */
import { Refused } from "../api/client";
import { fragmentLink } from "../ui/router.svelte";

export type Kind = "game" | "position" | "set" | "study";
export const MAX_LINK = 60_000;
export const MAX_UNPACKED = 500_000;

const refused = (code: string, limit?: number) =>
  new Refused(code, { key: `share-${code}`, args: { limit } });

export async function pack(text: string): Promise<string> {
  const stream = new Blob([text]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const data = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  if (data.length > MAX_LINK || new Blob([text]).size > MAX_UNPACKED) throw refused("too-long-to-make");
  return data.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

export const linkTo = async (kind: Kind, text: string) => fragmentLink(`/link/${kind}/${await pack(text)}`);

export async function unpack(link: string): Promise<string> {
  if (link.length > MAX_LINK) throw refused("too-large", MAX_UNPACKED);
  // A chat app may leave the end of the sentence on a link.
  const data = /^[\w-]*/.exec(link)![0];
  const chunks: BlobPart[] = [];
  try {
    const bytes = Uint8Array.from(atob(data.replaceAll("-", "+").replaceAll("_", "/")), (each) =>
      each.charCodeAt(0),
    );
    const reader = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate")).getReader();
    for (let size = 0, read; !(read = await reader.read()).done;) {
      if ((size += read.value.length) > MAX_UNPACKED) {
        void reader.cancel();
        throw refused("too-large", MAX_UNPACKED);
      }
      chunks.push(read.value);
    }
  } catch (error) {
    throw error instanceof Refused ? error : refused("cut");
  }
  if (!chunks.length) throw refused("cut");
  return new Blob(chunks).text();
}
