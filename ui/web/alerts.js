/* Getting the reader's attention. */

import { fill, make, makeButton } from "./dom.js";
import { _ } from "./words.js";

const TOAST_TIME = 5000;

export const toasts = make("div", { id: "toasts", role: "status" });
let timer = 0;

/** @type {AudioContext | null} */
let audio = null;

/* A browser lets a page make a sound only after it has been touched. */
document.addEventListener("click", () => {
  if (!audio && window.AudioContext) audio = new AudioContext();
  if (audio) audio.resume();
});

export function chime() {
  if (!audio) return;

  const tone = audio.createOscillator();
  const volume = audio.createGain();
  const now = audio.currentTime;

  tone.frequency.setValueAtTime(660, now);
  tone.frequency.setValueAtTime(880, now + 0.12);
  volume.gain.setValueAtTime(0.25, now);
  volume.gain.exponentialRampToValueAtTime(0.001, now + 0.5);
  tone.connect(volume).connect(audio.destination);
  tone.start();
  tone.stop(now + 0.5);
  if (navigator.vibrate) navigator.vibrate([120, 80, 120]);
}

function dismiss() {
  clearTimeout(timer);
  fill(toasts);
}

/**
 * @param {string} text
 * @param {{label: string, run: () => unknown} | null} action
 * @param {boolean} isFailure It then stays until it is dismissed
 * @returns {() => void} Takes it away, if it is still there
 */
export function toast(text, action = null, isFailure = false) {
  const act = () => {
    dismiss();
    if (action) action.run();
  };

  const shown = make(
    "div",
    { class: isFailure ? "toast failure" : "toast" },
    make("p", {}, text),
    action && makeButton({}, act, action.label),
    isFailure && makeButton({ "aria-label": _("Dismiss") }, dismiss, "✕"),
  );

  dismiss();
  toasts.append(shown);
  if (!isFailure) timer = setTimeout(dismiss, TOAST_TIME);
  return () => shown.remove();
}
