// A sheet in a link's fragment, which no server sees. Deflate's checksum shows up a link that was cut or changed.
import form from "./form.js";

const PREFIX = "#sheet=";

/** Or did, before it was cut short. */
export const holdsSheet = (fragment) => fragment.startsWith(PREFIX.slice(0, -1));

export async function linkTo(text, page = location.href.split("#")[0]) {
  const packed = await new Response(
    new Blob([text]).stream().pipeThrough(new CompressionStream("deflate")),
  ).arrayBuffer();
  const letters = btoa(Array.from(new Uint8Array(packed), (byte) => String.fromCharCode(byte)).join(""));
  return page + PREFIX + letters.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** Throws if the link is damaged. */
export async function textIn(fragment) {
  // An email program may take in the full stop or bracket after a link.
  const letters = fragment
    .slice(PREFIX.length)
    .replace(/[.,)]+$/, "")
    .replaceAll("-", "+")
    .replaceAll("_", "/");
  const packed = Uint8Array.from(atob(letters), (letter) => letter.charCodeAt(0));
  const reader = new Blob([packed]).stream().pipeThrough(new DecompressionStream("deflate")).getReader();
  const chunks = [];
  let size = 0;
  for (let chunk; (chunk = (await reader.read()).value); chunks.push(chunk)) {
    if ((size += chunk.length) > form.most_bytes) throw new RangeError("The sheet is too long.");
  }
  return new TextDecoder("utf-8", { fatal: true }).decode(await new Blob(chunks).arrayBuffer());
}

/** A saved rulebook holds its sheet as a link does, so that it can be opened here again. */
export async function carrying(page, text) {
  const meta = Object.assign(page.createElement("meta"), { name: "handfoot-sheet", content: await linkTo(text, "") });
  page.head.append(meta);
  return page;
}

/** The fragment that such a page holds, if it is one. */
export const carriedBy = (html) => html.match(/<meta name="handfoot-sheet" content="(#sheet=[\w-]*)"/)?.[1];
