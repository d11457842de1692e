// What shows until the game has started, and the page's own language and theme. The build puts this in the
// page itself, so that it can speak up even when nothing else can be downloaded.

const site = JSON.parse(document.getElementById("site").textContent);
// Two copies of the game on one host keep their saves apart.
const saveName = `hanoi ${site.saveName || new URL(".", location.href).pathname}`;
const CHOICES = `${saveName} choices`;

const bar = document.getElementById("bar");
const sentence = document.getElementById("status");
const retry = document.getElementById("retry");

// The rule of `wanted_languages` in game/locales.py: Traditional Chinese is not "zh", nor is a bare "zh" after it.
function wantedLanguages(locales) {
  const languages = [];
  let readsTraditional = false;
  for (const locale of locales.map((name) => name.toLowerCase())) {
    if (/^zh[-_](hant|tw|hk|mo)/.test(locale)) {
      readsTraditional = true;
    } else if (!(readsTraditional && locale === "zh")) {
      const [code] = locale.split(/[-_]/);
      languages.push(code);
    }
  }
  return languages;
}

function languageFor(choices) {
  return [choices.language, ...wantedLanguages(navigator.languages), "en"].find((code) => code in site.words);
}

function themeFor(choices) {
  if (choices.theme in site.themes) {
    return choices.theme;
  }
  if (matchMedia("(prefers-contrast: more)").matches) {
    return "contrast";
  }
  return matchMedia("(prefers-color-scheme: light)").matches ? "light" : "dark";
}

function show(choices) {
  const language = languageFor(choices);
  document.documentElement.lang = language;
  document.getElementById("game").ariaLabel = site.words[language].name;
  for (const element of document.querySelectorAll("[data-words]")) {
    element.textContent = site.words[language][element.dataset.words];
  }
  const { colors } = site.themes[themeFor(choices)];
  for (const [role, color] of Object.entries(colors)) {
    document.documentElement.style.setProperty(`--${role}`, color);
  }
  document.querySelector("meta[name=theme-color]").content = colors.ground;
}

// The choices are in the save, which cannot be read until Python has started. So the page keeps a copy, if the
// browser lets it.
function choose(choices) {
  show(choices);
  try {
    localStorage.setItem(CHOICES, JSON.stringify(choices));
  } catch {}
}

function rememberedChoices() {
  try {
    return JSON.parse(localStorage.getItem(CHOICES)) ?? {};
  } catch {
    return {};
  }
}

function showProgress(share) {
  bar.value = share;
}

function causeOf(error) {
  if (error.name === "DownloadError") {
    return "download";
  }
  return error instanceof RangeError || /memory/i.test(error) ? "memory" : "browser";
}

async function start(language) {
  let main;
  try {
    main = await import(`./${site.build}/main.js`);
  } catch (error) {
    // A script that did not arrive gives a TypeError, and one that cannot be understood a SyntaxError.
    throw error instanceof TypeError ? { name: "DownloadError", cause: error } : error;
  }
  await main.play({ site, saveName, language, showProgress, choose });
  document.getElementById("splash").remove();
}

const choices = rememberedChoices();
const language = languageFor(choices);
show(choices);
document.getElementById("scene").innerHTML = site.themes[themeFor(choices)].scene;
retry.addEventListener("click", () => location.reload());
start(language).catch((error) => {
  console.error(error);
  sentence.textContent = site.words[language][causeOf(error)];
  bar.hidden = true;
  retry.hidden = false;
});
