// Gives the game's jobs their turns, in the page and in its worker.
// A message, unlike a timer, is not put off by 4 ms, and still lets frames and input in first.

const turns = new MessageChannel();
let [isDue, timer, game] = [false, undefined, undefined];

/** Gives the jobs a turn as soon as may be. */
export function nudge() {
  if (!isDue) turns.port2.postMessage(null);
  isDue = true;
}

/** Has a sleeping game draw a frame. */
export const wake = () => game?.wake();

/** Hands the game a message from its other instance. */
export function hear(message) {
  game?.hear(message);
  nudge();
}

/** Ends the rest of any job that waits for the page. */
export const rouse = () => hear('"Rouse"');

export function begin(work, hear, wake) {
  game = { hear, wake };
  turns.port1.onmessage = () => {
    isDue = false;
    clearTimeout(timer);
    const wait = work();
    if (wait === 0) nudge();
    else if (wait !== undefined) timer = setTimeout(nudge, Math.ceil(wait));
  };
  nudge();
}
