// The sheet about one file. The address alone says which is open, so Back and Forward agree with it.
/* global Game, byId */
/* exported Sheet */

class Sheet {
  /** `load(digest, onProgress, signal)` promises the opponent that plays a proof. */
  constructor(load) {
    this.load = load;
    this.dialog = byId("sheet");
    this.anchor = null;
    this.game = null;
    this.visit = new AbortController();
    /** Whether the entry before this one in the history is this page without a sheet. */
    this.cameFromPage = false;

    addEventListener("hashchange", (event) => {
      this.cameFromPage = new URL(event.oldURL).hash === "";
      this.follow();
    });
    addEventListener("resize", () => {
      this.game?.arrange();
      this.game?.draw();
    });
    byId("close").onclick = () => this.dialog.close();
    this.dialog.onclick = (event) => {
      const isOutside = event.clientX < this.dialog.getBoundingClientRect().left;
      if (event.target === this.dialog && isOutside) this.dialog.close();
    };
    this.dialog.onclose = () => {
      if (this.anchor === null || this.dialog.open) return;
      if (this.cameFromPage) return history.back();
      history.replaceState(null, "", location.href.split("#")[0]);
      this.follow();
    };
    this.follow();
  }

  /** Shows what the address names, if the page has it. */
  follow() {
    const sheets = [...document.querySelectorAll("template[data-anchor]")];
    const content = sheets.find((sheet) => `#${sheet.dataset.anchor}` === location.hash);
    const anchor = content?.dataset.anchor ?? null;
    if (anchor === this.anchor) return;
    const earlier = this.anchor;
    this.anchor = anchor;
    this.visit.abort();
    this.visit = new AbortController();
    this.game?.leave();
    this.game = null;
    byId("game").hidden = true;
    byId("loading").hidden = true;
    if (!content) return this.leave(earlier);

    const [heading, facts] = content.content.cloneNode(true).children;
    byId("sheet-heading").replaceChildren(heading);
    byId("sheet-facts").replaceChildren(facts);
    if (!this.dialog.open) this.dialog.showModal();
    if (content.dataset.proof) this.play(content.dataset.proof, this.visit.signal);
  }

  /** The link that opened the sheet gets the focus back, even if new results have replaced it. */
  leave(anchor) {
    this.dialog.close();
    if (document.activeElement.matches("main a")) return;
    document.querySelector(`main a[href="#${anchor}"]`)?.focus({ preventScroll: true });
  }

  async play(digest, signal) {
    const onProgress = (share) => (byId("loading-bar").value = share);
    byId("loading-text").textContent = "Reading the replies from the proof …";
    byId("loading-bar").removeAttribute("value");
    byId("loading-bar").hidden = false;
    byId("loading").hidden = false;
    try {
      const opponent = await this.load(digest, onProgress, signal);
      if (signal.aborted) return;
      byId("loading").hidden = true;
      byId("game").hidden = false;
      this.game = new Game(opponent);
    } catch (error) {
      if (signal.aborted) return;
      byId("loading-bar").hidden = true;
      byId("loading-text").textContent =
        `This browser cannot play the proof: ${error.message}. Use gamecert play in a terminal.`;
    }
  }
}
