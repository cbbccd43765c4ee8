// The browser's Back. While the game has somewhere to go back to, the history has one entry of ours on top.

import { wake } from "./turns.js";

const OURS = "inside";
let [isInside, presses] = [history.state === OURS, 0];
/** Whether we are taking our entry away, which the browser does later. */
let isLeaving = false;

/** Where links lead. */
export const address = () => location.origin + location.pathname;

export const forgetLink = () => history.replaceState(history.state, "", address());

export function offerBack(hasWayBack) {
  if (isLeaving || hasWayBack === isInside) return;
  if (hasWayBack) {
    // The entry underneath must hold no link, or going back would open it again.
    const here = location.href;
    forgetLink();
    history.pushState(OURS, "", here);
    isInside = true;
  } else if (!location.hash) {
    isLeaving = true;
    history.back();
  }
}

export const wentBack = () => presses > 0 && presses-- > 0;

addEventListener("popstate", () => {
  if (isInside && !isLeaving && !location.hash) presses++;
  [isInside, isLeaving] = [history.state === OURS, false];
  wake();
});
