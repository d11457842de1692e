// A file's bytes as numbered pieces.

// A browser writes a much larger value in two steps, and a closing tab may not live to take the second.
const PIECE = 16384;

/** Return one piece. Past the end of the bytes it is empty. */
export function pieceOf(bytes, index) {
  return bytes.slice(index * PIECE, (index + 1) * PIECE);
}

export function differingPieces(before, after) {
  const differing = [];
  const length = Math.max(before.length, after.length);
  for (let index = 0; index * PIECE < length; index++) {
    if (!areAlike(pieceOf(before, index), pieceOf(after, index))) {
      differing.push(index);
    }
  }
  return differing;
}

export async function joinPieces(pieces) {
  return new Uint8Array(await new Blob(pieces).arrayBuffer());
}

function areAlike(one, other) {
  return one.length === other.length && one.every((byte, place) => byte === other[place]);
}
