// The links or buttons of a `.group` are one stop for Tab. Within it the arrow keys move, and so
// does typing the `data-key` of one.

const TYPING_PAUSE_MS = 2000;
const DIRECTIONS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
let typed = { text: "", at: -Infinity };

function nearestAhead(from, members, [right, down]) {
  const start = from.getBoundingClientRect();
  const costs = members.map((member) => {
    const { x, y } = member.getBoundingClientRect();
    const ahead = (x - start.x) * right + (y - start.y) * down;
    const aside = Math.abs((x - start.x) * down + (y - start.y) * right);
    return ahead > 1 ? ahead + 2 * aside : Infinity;
  });
  const least = Math.min(...costs);
  return least < Infinity ? members[costs.indexOf(least)] : from;
}

function named(members, { key, timeStamp }) {
  const find = (text) =>
    members.find(({ dataset }) => dataset.key === text) ??
    members.find(({ dataset }) => dataset.key?.toLowerCase().startsWith(text.toLowerCase()));
  const goesOn = timeStamp - typed.at < TYPING_PAUSE_MS && find(typed.text + key);
  typed = { text: goesOn ? typed.text + key : key, at: timeStamp };
  return find(typed.text);
}

addEventListener("keydown", (event) => {
  const group = event.target.closest?.(".group");
  if (!group || event.ctrlKey || event.metaKey || event.altKey) return;
  const members = [...group.querySelectorAll("a, button")];
  if (event.key.trim().length === 1) {
    const member = named(members, event);
    member?.focus();
    if (member) event.preventDefault();
    return;
  }
  if (event.key !== "Shift") typed.at = -Infinity;
  // The browser then takes Tab from the group's end.
  if (event.key === "Tab") members.at(event.shiftKey ? 0 : -1).focus({ preventScroll: true });
  if (event.key in DIRECTIONS) {
    event.preventDefault();
    nearestAhead(event.target, members, DIRECTIONS[event.key]).focus();
  }
});
