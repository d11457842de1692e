// A language is a catalogue of translations, and any fonts of its own.

import { downloadPacked } from "./download.js";
import { loadFonts } from "./fonts.js";

/** Return an archive for Python to unpack, once the fonts that draw it are ready. */
export async function downloadLanguage({ archive, fonts }, arrived) {
  const [catalogue] = await Promise.all([downloadPacked(archive, arrived), loadFonts(fonts, arrived)]);
  return catalogue;
}
