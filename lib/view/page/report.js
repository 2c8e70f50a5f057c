// A report's opponents look their replies up in what page/written_game.rs wrote.
/* global Sheet, byId */

const FIRST_CHARACTER = "?".charCodeAt(0);
const BITS_PER_CHARACTER = 6;
const games = JSON.parse(byId("games").textContent);

function keyOf(referee, moves) {
  const left = referee.left();
  const digits = new Array(Math.ceil(referee.board.items.length / BITS_PER_CHARACTER)).fill(0);
  for (const item of moves.flatMap((move) => move.removes).filter((each) => left.has(each))) {
    digits[Math.floor(item / BITS_PER_CHARACTER)] |= 1 << item % BITS_PER_CHARACTER;
  }
  return String.fromCharCode(...digits.map((digit) => FIRST_CHARACTER + digit));
}

new Sheet(async (digest) => {
  const { board, opening, replies } = games[digest];
  async function reply(referee, move) {
    const moves = referee.moves();
    const row = replies[keyOf(referee, moves)];
    return moves[row.charCodeAt(moves.indexOf(move)) - FIRST_CHARACTER].name;
  }
  return { board, opening, reply };
});
