// A game against a proof, on the sheet's board.
/* global Referee, layOut */
/* exported Game, byId, element */

const byId = (id) => document.getElementById(id);

function element(tag, properties) {
  return Object.assign(document.createElement(tag), properties);
}

function place(target, [left, top], [width, height]) {
  const sides = Object.entries({ left, top, width, height });
  for (const [side, pixels] of sides) target.style[side] = `${pixels}px`;
  return target;
}

/**
 * An opponent has a `board`, the name of its `opening` or null, and `reply(referee, move)`, which
 * promises the name of the reply to a move that is not played yet.
 *
 * Buttons are never replaced or disabled during a game, since either would lose the focus.
 */
class Game {
  constructor(opponent) {
    this.opponent = opponent;
    this.board = opponent.board;
    this.buttons = this.board.items.map((number, item) =>
      element("button", { type: "button", textContent: number, onclick: () => this.pick(item) }),
    );
    this.edges = document.createElementNS("http://www.w3.org/2000/svg", "svg");
    this.dominoes = element("div", {});
    byId("board").replaceChildren(this.edges, this.dominoes, ...this.buttons);
    byId("board").onkeydown = (event) => this.moveFocus(event);
    byId("rules").textContent = this.board.rules;
    byId("undo").onclick = () => this.undo();
    byId("restart").onclick = () => this.restart();
    this.arrange();
    this.restart();
  }

  arrange() {
    this.layout = layOut(this.board, byId("game").clientWidth);
    const { style, centres, size } = this.layout;
    const reach = (axis) => Math.max(0, ...centres.map((centre) => centre[axis] + size));
    byId("board").className = style;
    place(byId("board"), [0, 0], [reach(0), reach(1)]);
    this.buttons.forEach((button, item) => place(button, centres[item], [size, size]));
  }

  restart() {
    const { opening } = this.opponent;
    this.referee = new Referee(this.board);
    this.picked = [];
    this.awaited = null;
    if (opening !== null) this.referee.played.push(this.referee.named(opening));
    this.say(opening === null ? "You move first." : `The certificate opens with ${opening}.`);
  }

  /** Takes back the items picked, or else the last turn. */
  undo() {
    if (this.picked.length > 0 || this.awaited) {
      this.picked = [];
      this.awaited = null;
    } else if (this.referee.played.length >= 2) {
      this.referee.played.splice(-2);
    }
    this.say("");
  }

  pick(item) {
    if (this.awaited || this.referee.moves().length === 0) return;
    const isPicked = this.picked.includes(item);
    const picked = isPicked ? this.picked.filter((other) => other !== item) : [...this.picked, item];
    const moves = this.referee.moves(picked);
    if (moves.length === 0) return this.say(`Illegal: ${this.referee.whyIllegal(picked)}.`);
    this.picked = picked;
    const isWhole = moves.length === 1 && moves[0].needs.length === picked.length;
    if (isWhole) this.play(moves[0]);
    else this.say("");
  }

  async play(move) {
    const awaited = this.opponent.reply(this.referee, move);
    this.awaited = awaited;
    this.say(`You play ${move.name}.`);
    const outcome = await awaited.then((name) => ({ name }), (error) => ({ error }));
    if (this.awaited !== awaited) return;
    this.picked = [];
    this.awaited = null;
    if (outcome.error) return this.say(`No reply: ${outcome.error.message}.`);
    this.referee.played.push(move, this.referee.named(outcome.name));
    this.say(`The certificate replies ${outcome.name}.`);
  }

  /** Ends the game for good, so that a late reply draws nothing. */
  leave() {
    this.awaited = null;
  }

  /** An arrow key goes to the nearest item in its direction. */
  moveFocus(event) {
    const step = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
    const from = this.layout.centres[this.buttons.indexOf(event.target)];
    if (!step[event.key] || !from) return;
    event.preventDefault();
    const [right, down] = step[event.key];
    const costs = this.layout.centres.map(([x, y]) => {
      const ahead = (x - from[0]) * right + (y - from[1]) * down;
      const aside = Math.abs((x - from[0]) * down + (y - from[1]) * right);
      return ahead > 1 ? ahead + 2 * aside : Infinity;
    });
    const least = Math.min(...costs);
    if (least < Infinity) this.buttons[costs.indexOf(least)].focus();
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
      const isLatest = turn === played.length - 1 && played[turn]?.needs.includes(item);
      if (turn >= 0) button.className = `${playerOf(turn)}${isLatest ? " latest" : ""}`;
      else if (left.has(item)) button.className = useful.has(item) ? "" : "idle";
      else button.className = "absent";
      button.setAttribute("aria-disabled", !left.has(item));
      button.setAttribute("aria-pressed", this.picked.includes(item));
    });
  }

  drawEdges(left) {
    const { centres, size, edges } = this.layout;
    const lines = edges.map(([from, to]) => {
      const line = document.createElementNS(this.edges.namespaceURI, "line");
      const ends = [...centres[from], ...centres[to]];
      ["x1", "y1", "x2", "y2"].forEach((name, at) => line.setAttribute(name, ends[at] + size / 2));
      line.classList.toggle("gone", !left.has(from) || !left.has(to));
      return line;
    });
    this.edges.replaceChildren(...lines);
  }

  drawMoves() {
    const { played } = this.referee;
    const { style, centres, size } = this.layout;
    const ownSide = this.opponent.opening === null ? "second" : "first";
    const entries = played.map(({ name }, turn) => {
      const who = playerOf(turn) === ownSide ? "certificate" : "you";
      return element("li", { className: playerOf(turn), textContent: `${who} ${name}` });
    });
    byId("history").replaceChildren(...entries);
    const dominoes = played.flatMap(({ needs }, turn) => {
      if (style !== "cells" || needs.length !== 2) return [];
      const [from, to] = needs.map((item) => centres[item]);
      const domino = element("div", { className: `domino ${playerOf(turn)}` });
      return [place(domino, from, [to[0] - from[0] + size, to[1] - from[1] + size])];
    });
    this.dominoes.replaceChildren(...dominoes);
  }

  /** In a user's own game the picked items may be one of several moves, or begin a longer one. */
  drawChoices() {
    const isWhole = ({ needs }) => needs.length === this.picked.length && !this.awaited;
    const left = this.referee.left();
    const choices = this.referee.moves(this.picked).filter(isWhole).map((move) => {
      const removed = this.referee.numbers(move.removes.filter((item) => left.has(item)));
      const onclick = () => {
        this.buttons[move.needs[0]].focus({ preventScroll: true });
        this.play(move);
      };
      const textContent = `Play ${move.name}: remove ${removed.join(", ")}`;
      return element("button", { type: "button", className: "main", textContent, onclick });
    });
    byId("choices").replaceChildren(...choices);
  }
}

const playerOf = (turn) => (turn % 2 ? "second" : "first");
