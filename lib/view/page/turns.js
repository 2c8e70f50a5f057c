// A game against a proof that the page does not draw: a position in words, and a button for each
// move.
/* global byId, counted, h */
/* exported NamedGame */

/** A heap can have a great many moves. */
const MAX_MOVES_SHOWN = 1000;

/**
 * An opponent has an introduction, and `turn(line)` promises the turn after a line of the visitor's
 * moves, with the `reply` to the last. page/written_turns.rs describes both.
 */
class NamedGame {
  constructor(opponent) {
    this.opponent = opponent;
    byId("rules").textContent = [opponent.rules, opponent.aim].join(" ");
    byId("board").className = "named";
    byId("board").removeAttribute("style");
    byId("board").replaceChildren();
    byId("choices").replaceChildren();
    this.restart();
  }

  restart() {
    const { opening } = this.opponent;
    this.go([], () =>
      opening === null ? "You move first." : `The certificate opens with ${opening}.`,
    );
  }

  undo() {
    if (this.played?.length > 0) this.go(this.played.slice(0, -1), () => "");
  }

  play(place, name) {
    if (this.awaited) return;
    const move = { place, name };
    this.go([...this.played, move], ({ reply }) => {
      move.reply = reply;
      return reply
        ? `The certificate replies ${reply}.`
        : "The certificate has no move to make here.";
    });
  }

  /** Ends the game for good, so that a late reply draws nothing. */
  leave() {
    this.awaited = null;
  }

  async go(played, news) {
    const awaited = this.opponent.turn(played.map(({ place }) => place));
    this.awaited = awaited;
    byId("status").textContent = "Waiting for the reply.";
    const turn = await awaited.catch((error) => ({ error }));
    if (this.awaited !== awaited) return;
    this.awaited = null;
    if (turn.error) return void (byId("status").textContent = `No reply: ${turn.error.message}.`);
    this.played = played;
    const advice =
      turn.moves.length > 0
        ? "Pick your move."
        : (turn.ending ?? "You have no move, so the certificate wins.");
    byId("status").textContent = `${news(turn)} ${advice}`.trim();
    this.draw(turn);
  }

  draw({ position, moves }) {
    const hadFocus = byId("board").contains(document.activeElement);
    const buttons = moves.slice(0, MAX_MOVES_SHOWN).map((name, place) => {
      const button = h("button", { type: "button", "data-key": name.replace(/^\W+/, "") }, name);
      return Object.assign(button, { onclick: () => this.play(place, name) });
    });
    const hidden = moves.length - buttons.length;
    const more = hidden > 0 && h("p", {}, `gamecert play offers ${counted(hidden, "more move")}.`);
    byId("board").replaceChildren(
      h(
        "div",
        {},
        h("pre", { id: "position" }, position),
        h("p", { class: "controls" }, buttons),
        more,
      ),
    );
    if (hadFocus) (buttons[0] ?? byId("restart")).focus({ preventScroll: true });

    const { opening } = this.opponent;
    const [own, yours] = opening === null ? ["second", "first"] : ["first", "second"];
    const entry = (name) => Boolean(name) && h("li", { class: own }, `certificate ${name}`);
    const turns = this.played.map(({ name, reply }) => [
      h("li", { class: yours }, `you ${name}`),
      entry(reply),
    ]);
    byId("history").replaceChildren(...[entry(opening), ...turns.flat()].filter(Boolean));
    byId("undo").setAttribute("aria-disabled", this.played.length === 0);
  }
}
