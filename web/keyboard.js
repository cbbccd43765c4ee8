// The keyboard. A canvas can neither raise one on a screen nor compose an accent, so while the game has a
// text field an unseen one lies over it. What is typed there reaches the canvas as plain keys, in order.

const [canvas, field] = [document.querySelector("canvas"), document.querySelector("#typing")];
/** Something to rub out. Some keyboards name no key, and Backspace shows only as a shorter text. */
const FILLER = " ".repeat(40);
let [told, isWanted, isOverText, wasTouchOnText] = ["", false, false, false];

const isTyping = () => document.activeElement === field;
const startAfresh = () => (told = field.value = FILLER);
const lay = ([left, top, width, height]) => Object.assign(field.style, { left: `${left}px`, top: `${top}px`, width: `${width}px`, height: `${height}px` });

function settleFocus() {
  if (!isWanted && isTyping()) canvas.focus();
  else if (isWanted && document.activeElement === canvas) field.focus();
}

/** The place of the game's field that has the focus, or none; and whether the pointer is over any field. */
export function textField(place, isPointedAt) {
  isOverText = isPointedAt;
  if (place.length) lay(place);
  if (isWanted === place.length > 0) return;
  isWanted = !isWanted;
  settleFocus();
}

function press(key) {
  for (const action of ["keydown", "keyup"]) canvas.dispatchEvent(new KeyboardEvent(action, { key }));
}

field.addEventListener("input", ({ isComposing }) => {
  const [before, now] = [[...told], [...field.value]];
  let same = 0;
  while (same < before.length && before[same] === now[same]) same++;
  before.slice(same).forEach(() => press("Backspace"));
  now.slice(same).forEach(press);
  told = field.value;
  if (!isComposing && !told.startsWith(FILLER)) startAfresh();
});

for (const action of ["keydown", "keyup"]) {
  field.addEventListener(action, (event) => {
    const isCommand = event.metaKey || (event.ctrlKey && !event.altKey);
    const isText = event.isComposing || event.keyCode === 229 || /^(.|Dead|Process|Unidentified)$/u.test(event.key);
    if (action === "keydown" && isText && !isCommand) return;
    if (!canvas.dispatchEvent(new KeyboardEvent(action, event))) event.preventDefault();
    // The game's caret may have moved, so what was typed is no longer just behind it.
    if (action === "keydown" && !/^(Shift|Alt|AltGraph|CapsLock)$/.test(event.key)) startAfresh();
  });
}

// The game hears of these from the document.
for (const action of ["paste", "cut"]) field.addEventListener(action, (event) => event.preventDefault());
// The game's window has the focus as long as either does.
for (const action of ["focus", "blur"]) field.addEventListener(action, () => (startAfresh(), canvas.dispatchEvent(new FocusEvent(action))));

canvas.addEventListener("pointerdown", startAfresh);
canvas.addEventListener("mousedown", (event) => isTyping() && event.preventDefault());

// iOS raises its keyboard only from within a tap, which is before the game has seen it.
canvas.addEventListener("touchend", () => (wasTouchOnText = isOverText));
canvas.addEventListener("click", ({ clientX, clientY }) => {
  if (!wasTouchOnText) return void (isWanted && settleFocus());
  wasTouchOnText = false;
  if (!isWanted) lay([clientX, clientY, 0, 0]);
  field.blur();
  field.focus();
  setTimeout(settleFocus, 1000);
});

canvas.addEventListener("keydown", (event) => {
  const isOurs = event.ctrlKey || event.metaKey ? /^[aeosyz]$/i.test(event.key) : !event.altKey && !/^F(5|11|12)$/.test(event.key);
  if (isOurs) event.preventDefault();
});
