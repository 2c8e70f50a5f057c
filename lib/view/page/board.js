// A removal game against a proof, drawn on the sheet.
/* global Referee, byId, h, layOut, svg */
/* exported DrawnGame */

function place(target, [left, top], [width, height]) {
  const sides = Object.entries({ left, top, width, height });
  for (const [side, pixels] of sides) target.style[side] = `${pixels}px`;
  return target;
}

/**
 * An opponent has a `board`, the name of its `opening` or null, and `turn(line, referee)`. That
 * promises the `reply` to the last of the visitor's moves, which the referee has not seen yet. Each
 * move of a line is a place among the legal ones.
 *
 * Buttons are never replaced or disabled during a game, since either would lose the focus.
 */
class DrawnGame {
  constructor(opponent) {
    this.opponent = opponent;
    this.board = opponent.board;
    this.buttons = this.board.items.map((number) =>
      h("button", { type: "button", "data-key": number }, number),
    );
    this.buttons.forEach((button, item) => (button.onclick = () => this.pick(item)));
    this.edges = svg("svg", {});
    this.dominoes = h("div", {});
    byId("board").replaceChildren(this.edges, this.dominoes, ...this.buttons);
    byId("rules").textContent = this.board.rules;
    this.restart();
  }

  arrange() {
    this.layout = layOut(this.board, byId("game").clientWidth);
    const { style, corners, size, edges } = this.layout;
    const reach = (axis) => Math.max(0, ...corners.map((corner) => corner[axis] + size));
    byId("board").className = style;
    place(byId("board"), [0, 0], [reach(0), reach(1)]);
    byId("board").style.fontSize = `${Math.min(style === "graph" ? 13 : 15, size * 0.5)}px`;
    this.buttons.forEach((button, item) => place(button, corners[item], [size, size]));
    this.edges.replaceChildren(...edges.map(({ path }) => svg("path", { d: path })));
    this.draw();
  }

  restart() {
    const { opening } = this.opponent;
    this.referee = new Referee(this.board);
    this.line = [];
    this.picked = [];
    this.awaited = null;
    if (opening !== null) this.referee.played.push(this.referee.named(opening));
    if (!this.layout) this.arrange();
    this.say(opening === null ? "You move first." : `The certificate opens with ${opening}.`);
  }

  /** Takes back the items picked, or else the last turn. */
  undo() {
    if (this.picked.length > 0 || this.awaited) {
      this.picked = [];
      this.awaited = null;
    } else if (this.referee.played.length >= 2) {
      this.referee.played.splice(-2);
      this.line.pop();
    }
    this.say("");
  }

  pick(item) {
    if (this.awaited || this.referee.moves().length === 0) return;
    const isPicked = this.picked.includes(item);
    const picked = isPicked
      ? this.picked.filter((other) => other !== item)
      : [...this.picked, item];
    const moves = this.referee.moves(picked);
    if (moves.length === 0) return this.say(`Illegal: ${this.referee.whyIllegal(picked)}.`);
    this.picked = picked;
    const isWhole = moves.length === 1 && moves[0].needs.length === picked.length;
    if (isWhole) this.play(moves[0]);
    else this.say("");
  }

  async play(move) {
    const line = [...this.line, this.referee.moves().indexOf(move)];
    const awaited = this.opponent.turn(line, this.referee);
    this.awaited = awaited;
    this.say(`You play ${move.name}.`);
    const { reply, error } = await awaited.catch((why) => ({ error: why }));
    if (this.awaited !== awaited) return;
    this.picked = [];
    this.awaited = null;
    if (error) return this.say(`No reply: ${error.message}.`);
    this.line = line;
    this.referee.played.push(move, this.referee.named(reply));
    this.say(`The certificate replies ${reply}.`);
    const isTall = byId("board").offsetHeight > innerHeight / 2;
    if (isTall)
      this.buttons[this.referee.played.at(-1).needs[0]].scrollIntoView({ block: "nearest" });
  }

  /** Ends the game for good, so that a late reply draws nothing. */
  leave() {
    this.awaited = null;
  }

  say(news) {
    const advice = this.awaited ? "Waiting for the reply." : this.referee.advice(this.picked);
    byId("status").textContent = `${news} ${advice}`.trim();
    this.draw();
  }

  draw() {
    const left = this.referee.left();
    this.drawItems(left);
    this.drawEdges(left);
    this.drawMoves();
    this.drawChoices();
    const canUndo = this.picked.length > 0 || this.referee.played.length >= 2;
    byId("undo").setAttribute("aria-disabled", !canUndo);
  }

  drawItems(left) {
    const { played } = this.referee;
    const useful = new Set(this.referee.moves(this.picked).flatMap((move) => move.needs));
    this.buttons.forEach((button, item) => {
      const turn = this.referee.removedAt(item);
      const isPlayed = played[turn]?.needs.includes(item);
      const marks = [isPlayed && "played", isPlayed && turn === played.length - 1 && "latest"];
      if (turn >= 0) button.className = [playerOf(turn), ...marks].filter(Boolean).join(" ");
      else if (left.has(item)) button.className = useful.has(item) ? "" : "idle";
      else button.className = "absent";
      button.setAttribute("aria-disabled", !left.has(item));
      button.setAttribute("aria-pressed", this.picked.includes(item));
    });
  }

  drawEdges(left) {
    this.layout.edges.forEach(({ from, to }, at) =>
      this.edges.children[at].classList.toggle("gone", !left.has(from) || !left.has(to)),
    );
  }

  drawMoves() {
    const { played } = this.referee;
    const { style, corners, size } = this.layout;
    const ownSide = this.opponent.opening === null ? "second" : "first";
    const entries = played.map(({ name }, turn) => {
      const who = playerOf(turn) === ownSide ? "certificate" : "you";
      return h("li", { class: playerOf(turn) }, `${who} ${name}`);
    });
    byId("history").replaceChildren(...entries);
    const dominoes = played.flatMap(({ needs }, turn) => {
      if (style !== "cells" || needs.length !== 2) return [];
      const [from, to] = needs.map((item) => corners[item]);
      const domino = h("div", { class: `domino ${playerOf(turn)}` });
      return [place(domino, from, [to[0] - from[0] + size, to[1] - from[1] + size])];
    });
    this.dominoes.replaceChildren(...dominoes);
  }

  /** In a user's own game the picked items may be one of several moves, or begin a longer one. */
  drawChoices() {
    const isWhole = ({ needs }) => needs.length === this.picked.length && !this.awaited;
    const left = this.referee.left();
    const choices = this.referee
      .moves(this.picked)
      .filter(isWhole)
      .map((move) => {
        const removed = this.referee.numbers(move.removes.filter((item) => left.has(item)));
        const onclick = () => {
          this.buttons[move.needs[0]].focus({ preventScroll: true });
          this.play(move);
        };
        const label = `Play ${move.name}: remove ${removed.join(", ")}`;
        return Object.assign(h("button", { type: "button", class: "main" }, label), { onclick });
      });
    byId("choices").replaceChildren(...choices);
  }
}

const playerOf = (turn) => (turn % 2 ? "second" : "first");
