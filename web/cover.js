// What covers the game while it loads, or when it cannot go on.

const WORDS = {
  en: {
    loading: "Downloading the games…",
    starting: "Setting out the boards…",
    webgl: "Recreo needs WebGL 2. Turn on graphics acceleration in your browser's settings, or try another browser.",
    old: "This browser is too old. Recreo needs WebAssembly with SIMD: Chrome 91, Firefox 114, Safari 16.4 or later.",
    download: "The game could not be downloaded. Check your connection.",
    crashed: "Recreo has stopped. Your results and your work are kept.",
    reload: "Reload",
    copy: "Copy this:",
    paste: "Paste a link or a level here:",
  },
  es: {
    loading: "Descargando los juegos…",
    starting: "Colocando los tableros…",
    webgl: "Recreo necesita WebGL 2. Activa la aceleración gráfica en los ajustes del navegador o prueba con otro.",
    old: "Este navegador es demasiado antiguo. Recreo necesita WebAssembly con SIMD: Chrome 91, Firefox 114, Safari 16.4 o posteriores.",
    download: "No se ha podido descargar el juego. Comprueba tu conexión.",
    crashed: "Recreo se ha detenido. Tus resultados y tu trabajo siguen guardados.",
    reload: "Recargar",
    copy: "Copia esto:",
    paste: "Pega aquí un enlace o un nivel:",
  },
};

document.documentElement.lang = navigator.languages.map((tag) => tag.slice(0, 2)).find((code) => WORDS[code]) ?? "en";

const cover = document.querySelector("#cover");
cover.querySelector("#unstarted").remove();
const [bar, line, detail, reload] = cover.querySelectorAll("progress, p, small, button");
bar.hidden = false;
reload.onclick = () => location.reload();

export const say = (key) => WORDS[document.documentElement.lang][key];

export function showProgress(key, share) {
  if (!reload.hidden) return;
  line.textContent = say(key);
  bar.value = share;
}

/** The first failure stays: the others follow from it. */
export function showFailure(key, cause = "") {
  if (!reload.hidden) return;
  [line.textContent, detail.textContent, reload.textContent] = [say(key), cause, say("reload")];
  [cover.hidden, bar.hidden, detail.hidden, reload.hidden] = [false, true, !cause, false];
}

export function uncover() {
  cover.hidden = reload.hidden;
}
