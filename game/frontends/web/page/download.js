// Fetching the files of this build.

export class DownloadError extends Error {
  name = "DownloadError";
}

export function addressOf(name) {
  return new URL(name, import.meta.url).href;
}

/** Return a file's bytes. `arrived` is told the length of each piece as it comes. */
export async function download(name, arrived = () => {}) {
  try {
    const response = await fetch(addressOf(name));
    if (!response.ok) {
      throw new Error(response.statusText);
    }
    if (response.headers.get("Content-Type")?.startsWith("text/html")) {
      throw new Error("The host sent a page in place of a file that it lacks.");
    }
    const counter = new TransformStream({
      transform(piece, stream) {
        arrived(piece.length);
        stream.enqueue(piece);
      },
    });
    return await new Response(response.body.pipeThrough(counter)).arrayBuffer();
  } catch (cause) {
    throw new DownloadError(name, { cause });
  }
}

/** Return the bytes of a file that the build has gzipped. */
export async function downloadPacked(name, arrived) {
  const gzipped = new Response(await download(name, arrived));
  return new Response(gzipped.body.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}
