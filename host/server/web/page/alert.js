// Calls back a player who has turned to another tab or window.

const MARK = "● ";

/** Marks the tab's title until the player is back, and beeps and buzzes where the browser allows. */
export function callBack() {
  if (document.hasFocus() && !document.hidden) return;
  if (!document.title.startsWith(MARK)) document.title = MARK + document.title;
  // Before the first click or key, a browser refuses both.
  if (!navigator.userActivation?.hasBeenActive) return;
  navigator.vibrate?.(200);
  beep();
}

/**
 * Sets the title, and keeps the mark if it has one.
 * @param {string} title
 */
export function setTitle(title) {
  document.title = document.title.startsWith(MARK) ? MARK + title : title;
}

function beep() {
  const audio = new AudioContext();
  const tone = new OscillatorNode(audio, { frequency: 880 });
  tone.connect(new GainNode(audio, { gain: 0.1 })).connect(audio.destination);
  tone.onended = () => audio.close();
  tone.start();
  tone.stop(audio.currentTime + 0.15);
}

addEventListener("focus", () => {
  if (document.title.startsWith(MARK)) document.title = document.title.slice(MARK.length);
});
