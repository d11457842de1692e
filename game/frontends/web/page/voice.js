// Speech. A screen reader says whatever is put in a live region.

export function say(text, language, interrupt) {
  // The element is a new one each time, so that the same words twice are said twice.
  const words = document.createElement("p");
  words.lang = language;
  words.textContent = text;
  document.getElementById(interrupt ? "answer" : "news").replaceChildren(words);
}
