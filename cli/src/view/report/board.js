// The board of A361457. It knows the rules, and looks each reply up in what board.rs wrote.

const FIRST_CHARACTER = "?".charCodeAt(0);
const byId = (id) => document.getElementById(id);
const strategies = JSON.parse(byId("strategies").textContent);
const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);

let k;
/** The moves so far, each as its numbers and `first` or `second`. */
let played;
let picked;

function legalMoves() {
  const gone = played.flatMap((move) => move.numbers);
  const moves = [];
  for (let a = 1; a < k; a++) {
    for (let b = a + 1; a + b <= k; b++) {
      const c = k - a - b;
      if (c === 0) moves.push([a, b]);
      if (c > b) moves.push([a, b, c]);
    }
  }
  return moves.filter((move) => !move.some((number) => gone.includes(number)));
}

function play(numbers) {
  played.push({ numbers, player: played.length % 2 ? "second" : "first" });
}

const winner = () => (strategies[k].opening === null ? "second" : "first");
const movesWith = (numbers) => legalMoves().filter((move) => numbers.every((n) => move.includes(n)));

function start(chosen) {
  [k, played, picked] = [chosen, [], []];
  byId("k").value = k;
  const buttons = Array.from({ length: k - 1 }, (_, index) => {
    const button = document.createElement("button");
    button.textContent = index + 1;
    button.onclick = () => pick(index + 1);
    return button;
  });
  byId("numbers").replaceChildren(...buttons);
  if (winner() === "second") return draw("You move first.");
  play(legalMoves()[strategies[k].opening]);
  draw(`The certificate opens with ${played[0].numbers.join("+")}.`);
}

function pick(number) {
  if (picked.includes(number)) {
    picked = picked.filter((other) => other !== number);
    return draw("");
  }
  const numbers = [...picked, number].sort((a, b) => a - b);
  if (movesWith(numbers).length === 0) {
    return draw(`No legal move has ${numbers.join(" and ")}.`);
  }
  picked = numbers;
  if (sum(numbers) < k) return draw("");

  const moves = legalMoves();
  const live = moves.flat().reduce((set, n) => set | (1n << BigInt(n)), 0n);
  const row = strategies[k].replies[live.toString(16)];
  const index = moves.findIndex((move) => move.join() === numbers.join());
  play(numbers);
  const reply = legalMoves()[row.charCodeAt(index) - FIRST_CHARACTER];
  play(reply);
  picked = [];
  draw(`The certificate replies ${reply.join("+")}.`);
}

function advice() {
  if (legalMoves().length === 0) return "You have no move, so the certificate wins.";
  if (picked.length === 0) return `Click two or three numbers that sum to ${k}.`;
  return `${picked.join("+")} needs ${k - sum(picked)} more.`;
}

function draw(news) {
  const useful = movesWith(picked).flat();
  const isOver = legalMoves().length === 0;
  for (const [index, button] of [...byId("numbers").children].entries()) {
    const taker = played.find((move) => move.numbers.includes(index + 1));
    button.className = taker?.player ?? (useful.includes(index + 1) ? "" : "idle");
    button.disabled = isOver || taker !== undefined;
    button.setAttribute("aria-pressed", picked.includes(index + 1));
  }
  const entries = played.map(({ numbers, player }) => {
    const entry = document.createElement("li");
    entry.className = player;
    entry.textContent = `${player === winner() ? "certificate" : "you"} ${numbers.join("+")}`;
    return entry;
  });
  byId("history").replaceChildren(...entries);
  byId("undo").disabled = played.length < 2;
  byId("status").textContent = `${news} ${advice()}`.trim();
}

const playable = Object.keys(strategies).map(Number);
byId("k").append(...playable.map((each) => new Option(each)));
byId("k").onchange = () => start(Number(byId("k").value));
byId("restart").onclick = () => start(k);
byId("undo").onclick = () => {
  played.splice(-2);
  picked = [];
  draw("");
};
for (const cell of document.querySelectorAll("#A361457 .strip li")) {
  const cellK = Number(cell.textContent);
  if (playable.includes(cellK)) {
    cell.classList.add("playable");
    cell.onclick = () => start(cellK);
  }
}
// A game that lasts a few turns and still fits in the head.
start(playable.find((each) => each >= 18) ?? playable.at(-1));
