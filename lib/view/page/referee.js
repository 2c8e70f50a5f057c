// The rules of a removal game, from the board that items/board.rs describes. Items are indices.
/* exported Referee */

class Referee {
  constructor(board) {
    this.board = board;
    /** The moves so far. */
    this.played = [];
  }

  named(name) {
    return this.board.moves.find((move) => move.name === name);
  }

  /** The place in `played` of the move that removed an item, or -1. */
  removedAt(item) {
    return this.played.findIndex((move) => move.removes.includes(item));
  }

  left() {
    const gone = new Set(this.played.flatMap((move) => move.removes));
    return new Set(this.board.start.filter((item) => !gone.has(item)));
  }

  /** The legal moves that need all of `picked`. */
  moves(picked = []) {
    const left = this.left();
    const isLegal = ({ needs }) => needs.every((item) => left.has(item));
    const isMeant = ({ needs }) => picked.every((item) => needs.includes(item));
    return this.board.moves.filter((move) => isLegal(move) && isMeant(move));
  }

  numbers(items) {
    return items.map((item) => this.board.items[item]).sort((a, b) => a - b);
  }

  /** Why no legal move needs all of `picked`, in the words of `gamecert play` where it has some. */
  whyIllegal(picked) {
    const left = this.left();
    const gone = this.numbers(picked.filter((item) => !left.has(item)));
    const isQueens = this.board.shape.name === "queens";
    if (gone.length > 0) return `${gone[0]} is ${isQueens ? "taken or attacked" : "already gone"}`;

    const numbers = this.numbers(picked);
    const name = numbers.join("+");
    const { k } = this.board.shape;
    if (k === undefined) {
      const alone = `no legal move takes ${name}`;
      return numbers.length === 1 ? alone : `the rules have no such move as ${name}`;
    }
    const total = sum(numbers);
    if (numbers.length === 1) return `no numbers that are left bring ${name} to ${k}`;
    if (numbers.length === 3 || total > k) return `${name} is ${total}, not ${k}`;
    const lack = numbers.includes(k - total) ? "is there only once" : "is already gone";
    return `${name} is ${total}, not ${k}, and ${k - total} ${lack}`;
  }

  /** What to do next, with these items picked. */
  advice(picked) {
    const moves = this.moves(picked);
    if (moves.length === 0) return "You have no move, so the certificate wins.";
    const { k } = this.board.shape;
    const numbers = this.numbers(picked);
    if (picked.length > 0) {
      const rest =
        k === undefined ? "is picked: finish the move" : `needs ${k - sum(numbers)} more`;
      return `${numbers.join("+")} ${rest}.`;
    }
    if (k !== undefined) return `Pick two or three numbers that sum to ${k}.`;
    if (this.board.shape.name === "queens") return "Pick a free cell for your queen.";
    const isSingle = moves.every(({ needs }) => needs.length === 1);
    return isSingle ? "Pick one that is left." : "Pick the items of your move, one by one.";
  }
}

const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);
