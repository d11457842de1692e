// The game's fonts. Each is known by its file's name, as it is in Python.

import { download } from "./download.js";

const ruler = document.createElement("canvas").getContext("2d");

export async function loadFonts(files, arrived) {
  const loads = files.map(async (file) => {
    const bytes = await download(`fonts/${file}`, arrived);
    document.fonts.add(await new FontFace(familyOf(file), bytes).load());
  });
  await Promise.all(loads);
}

/** Return the CSS for a size in pixels. A character is drawn from the first of the files that has it. */
export function fontOf(files, size) {
  return `${size}px ${files.map(familyOf).join(", ")}`;
}

export function textWidth(text, file, size) {
  ruler.font = fontOf([file], size);
  return Math.round(ruler.measureText(text).width);
}

export function textAscent(file, size) {
  ruler.font = fontOf([file], size);
  return Math.round(ruler.measureText("H").fontBoundingBoxAscent);
}

function familyOf(file) {
  return file.replace(".", "-");
}
