// What shows until the game has started. The build puts this in the page itself, so that it can speak up even
// when nothing else can be downloaded.

const site = JSON.parse(document.getElementById("site").textContent);
const language = wantedLanguages(navigator.languages).find((code) => code in site.words) ?? "en";
const words = site.words[language];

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

function showProgress(share) {
  bar.value = share;
}

function showFailure(error) {
  console.error(error);
  sentence.textContent = error.name === "DownloadError" ? words.download : words.browser;
  bar.hidden = true;
  retry.hidden = false;
}

async function start() {
  let main;
  try {
    main = await import(`./${site.build}/main.js`);
  } catch (error) {
    // A script that did not arrive gives a TypeError, and one that cannot be understood a SyntaxError.
    throw error instanceof TypeError ? { name: "DownloadError", cause: error } : error;
  }
  await main.play(site, showProgress);
  document.getElementById("splash").remove();
}

document.documentElement.lang = language;
document.getElementById("game").ariaLabel = words.name;
sentence.textContent = words.loading;
retry.textContent = words.retry;
retry.addEventListener("click", () => location.reload());
start().catch(showFailure);
