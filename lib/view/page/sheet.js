// The sheet about one file. The address alone says which is open, so Back and Forward agree with
// it.
/* global DrawnGame, NamedGame, byId, h, patch */
/* exported Sheet */

class Sheet {
  /**
   * `page.describe(file, place)` is as `Results.sheetOf`, and `page.load(file, place, onProgress,
   * signal)` promises an opponent. `page.onOpen(file)`, if there is one, is told of each visit.
   */
  constructor(page) {
    this.page = page;
    this.dialog = byId("sheet");
    this.byAnchor = new Map();
    this.anchor = null;
    /** The place of the claim that the visitor chose, and else the last is shown. */
    this.chosen = null;
    /** Which claim of which proof is being played. */
    this.played = null;
    this.game = null;
    this.visit = new AbortController();
    /** Whether the entry before this one in the history is this page without a sheet. */
    this.cameFromPage = false;

    addEventListener("hashchange", (event) => {
      this.cameFromPage = new URL(event.oldURL).hash === "";
      this.follow();
    });
    addEventListener("resize", () => this.game?.arrange?.());
    byId("claims").onchange = ({ target }) => {
      this.chosen = Number(target.value);
      this.follow();
    };
    byId("close").onclick = () => this.dialog.close();
    this.dialog.onclick = (event) => {
      const isOutside = event.clientX < this.dialog.getBoundingClientRect().left;
      if (event.target === this.dialog && isOutside) this.dialog.close();
    };
    this.dialog.onclose = () => {
      if (this.anchor === null || this.dialog.open) return;
      if (this.cameFromPage) return history.back();
      history.replaceState(history.state, "", location.href.split("#")[0]);
      this.follow();
    };
  }

  /** Shows what the address names, if it is among these files. */
  follow(byAnchor = this.byAnchor) {
    this.byAnchor = byAnchor;
    const file = byAnchor.get(location.hash.slice(1));
    const anchor = file ? location.hash : null;
    const isNew = anchor !== this.anchor;
    this.anchor = anchor;
    if (!file) {
      this.play(null);
      return this.dialog.close();
    }
    if (isNew) this.chosen = null;
    const { claims = [], count = 1 } = file.claimed ?? {};
    const place = Math.min(this.chosen ?? Infinity, count - 1);
    const { title, facts, isPlayed } = this.page.describe(file, place);
    byId("sheet-title").textContent = title;
    patch(byId("sheet-facts"), h("div", {}, facts));
    const option = ({ subject, says }, at) =>
      h(
        "option",
        { value: count - claims.length + at },
        `${count - claims.length + at + 1}. ${subject}: ${says}`,
      );
    patch(byId("claims"), h("select", {}, claims.map(option)));
    byId("claims").value = place;
    byId("claims").parentElement.hidden = claims.length < 2;
    if (isNew) {
      if (!this.dialog.open) this.dialog.showModal();
      this.page.onOpen?.(file);
    }
    this.play(isPlayed ? `${file.digest}/${place}` : null, file, place);
  }

  async play(played, file, place) {
    if (played === this.played) return;
    this.played = played;
    this.visit.abort();
    this.visit = new AbortController();
    const { signal } = this.visit;
    this.game?.leave();
    this.game = null;
    byId("game").hidden = true;
    byId("loading").hidden = played === null;
    if (played === null) return;

    const onProgress = (share) => (byId("loading-bar").value = share);
    byId("loading-text").textContent = "Reading the replies from the proof …";
    byId("loading-bar").removeAttribute("value");
    byId("loading-bar").hidden = false;
    try {
      const opponent = await this.page.load(file, place, onProgress, signal);
      if (signal.aborted) return;
      byId("loading").hidden = true;
      byId("game").hidden = false;
      this.game = opponent.board ? new DrawnGame(opponent) : new NamedGame(opponent);
      byId("undo").onclick = () => this.game.undo();
      byId("restart").onclick = () => this.game.restart();
    } catch (error) {
      if (signal.aborted) return;
      byId("loading-bar").hidden = true;
      byId("loading-text").textContent =
        `This browser cannot play the proof: ${error.message}. Use gamecert play in a terminal.`;
    }
  }
}
