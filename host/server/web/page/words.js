// The page's own words. All others come from the server.

import { chosenLanguage } from "./address.js";

const ENGLISH = {
  actions: "Actions",
  again: "Start again",
  answer: "Your answer",
  arrows: "Arrows",
  choose: "Choose",
  copied: "Link copied",
  copyByHand: "Copy this link:",
  down: "Down",
  download: "Download",
  ended: "Thanks for playing.",
  fullPage: "Version with pictures",
  home: "Main menu",
  keyboard: "Keyboard",
  keys: "Keys for the game",
  log: "Transcript",
  lost: "No connection. Trying again…",
  notSent: "That was not sent, as the connection was lost. Please answer the last question.",
  picture: "The game's screen. For a screen reader, use the text-only version.",
  secret: "Your answer (hidden)",
  send: "Send",
  share: "Copy link",
  stalled: "The connection has stalled. Your match waits for you.",
  textPage: "Text-only version",
  toolbar: "Functions",
  up: "Up",
};

/** @type {typeof ENGLISH} */
const SPANISH = {
  actions: "Acciones",
  again: "Volver a empezar",
  answer: "Su respuesta",
  arrows: "Flechas",
  choose: "Elegir",
  copied: "Enlace copiado",
  copyByHand: "Copie este enlace:",
  down: "Abajo",
  download: "Descargar",
  ended: "Gracias por jugar.",
  fullPage: "Versión con gráficos",
  home: "Menú principal",
  keyboard: "Teclado",
  keys: "Teclas para el juego",
  log: "Transcripción",
  lost: "Sin conexión. Intentando de nuevo…",
  notSent: "No se envió, porque se perdió la conexión. Responda a la última pregunta.",
  picture: "La pantalla del juego. Con un lector de pantalla, use la versión de solo texto.",
  secret: "Su respuesta (oculta)",
  send: "Enviar",
  share: "Copiar enlace",
  stalled: "La conexión se ha detenido. Su partida lo espera.",
  textPage: "Versión de solo texto",
  toolbar: "Funciones",
  up: "Arriba",
};

/** @typedef {keyof typeof ENGLISH} Word */

let words = ENGLISH;

/** @param {Word} word */
export function say(word) {
  return words[word];
}

/** The language to speak until the server names the player's. */
export function browserLanguage() {
  const wanted = [chosenLanguage ?? "", ...navigator.languages];
  return wanted.find((tag) => /^e[ns]\b/i.test(tag)) ?? "en";
}

/**
 * Words every element that has a `data-word` or a `data-label`.
 * @param {string} language
 */
export function speak(language) {
  words = /^es\b/i.test(language) ? SPANISH : ENGLISH;
  document.documentElement.lang = words === SPANISH ? "es" : "en";
  for (const target of document.querySelectorAll("[data-word], [data-label]")) {
    const { word, label } = /** @type {{word?: Word, label?: Word}} */ (
      /** @type {HTMLElement} */ (target).dataset
    );
    if (word && target.textContent !== say(word)) target.textContent = say(word);
    if (label) target.setAttribute("aria-label", say(label));
  }
}
