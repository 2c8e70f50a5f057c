// A report, from the data that page/report.rs wrote. Its opponents only look their replies up.
/* global Certificates, Results, Sheet, byId, h, notice, patch */

const FIRST_CHARACTER = "?".charCodeAt(0);
const BITS_PER_CHARACTER = 6;
const { version, sequences, files, games } = JSON.parse(byId("data").textContent);

/** From page/written_board.rs. */
function drawnOpponent({ board, opening, replies }) {
  async function turn(line, referee) {
    const [left, moves] = [referee.left(), referee.moves()];
    const digits = new Array(Math.ceil(board.items.length / BITS_PER_CHARACTER)).fill(0);
    for (const item of moves.flatMap((move) => move.removes).filter((each) => left.has(each))) {
      digits[Math.floor(item / BITS_PER_CHARACTER)] |= 1 << (item % BITS_PER_CHARACTER);
    }
    const row = replies[String.fromCharCode(...digits.map((digit) => FIRST_CHARACTER + digit))];
    return { reply: moves[row.charCodeAt(line.at(-1)) - FIRST_CHARACTER].name };
  }
  return { board, opening, turn };
}

/** From page/written_turns.rs. */
function namedOpponent({ turns, ...introduction }) {
  async function turn(line) {
    const [reply, at] = line.reduce(([, from], place) => turns[from][1][place], ["", 0]);
    return { ...turns[at][0], reply };
  }
  return { ...introduction, turn };
}

const gameOf = (file, place) => games[`${file.digest}/${place}`];

const results = new Results(new Certificates(files), [], sequences, {
  where: "when this page was written, not in your browser",
  whyNotPlayed: (file, place) =>
    !gameOf(file, place) && "A report has no room for this strategy.",
  inTerminal: (_, command) => command,
});

const isRejected = results.failed.some(({ verdict }) => verdict.status === "rejected");
const verdict = notice(
  "verdict",
  isRejected ? "bad" : results.failed.length > 0 ? "open" : "plain",
  `gamecert ${version} verified ${results.count()} when it wrote this page`,
  h(
    "p",
    {},
    "Your browser has verified nothing, so the page is no evidence. To verify the files " +
      "yourself, run ",
    h("code", {}, "gamecert-check ."),
    " in their folder.",
  ),
  results.renderFailures(),
);
const list = h(
  "details",
  {},
  h("summary", {}, "Each file, in the checker's words"),
  results.renderFiles(files.map((file) => results.rowOf(file))),
);
patch(
  byId("results"),
  h("main", {}, verdict, results.renderClaims(), h("section", { id: "given" }, list)),
);

new Sheet({
  describe: (file, place) => results.sheetOf(file, place),
  load: async (file, place) =>
    (gameOf(file, place).board ? drawnOpponent : namedOpponent)(gameOf(file, place)),
}).follow(results.byAnchor);
