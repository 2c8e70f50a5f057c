// What the page says of one built-in sequence. Terms come from the facts of verdicts alone.
/* global counted, h, isVerified, plot, runs */
/* exported SequenceSection */

/** A table of Wythoff's game settles terms by the ten thousand. */
const MAX_TERMS_SHOWN = 1000;
/** No game allows a larger k, but a header may name any. */
const MAX_K_SHOWN = 300;

/** What can stand at a k, from the best evidence down. */
const TILE_STATES = {
  verified: null,
  claimed: "claimed, but not yet verified here",
  rejected: "its certificate is rejected",
  unjudged: "its certificate is not judged",
  packed: "only a pack, from which gamecert rebuilds the proof",
  unfinished: "an unfinished search, which claims nothing",
  open: "no certificate",
};

class SequenceSection {
  /** `packs` have `packed`, as web/src/pack.rs gives it. */
  constructor(sequence, certificates, packs) {
    this.sequence = sequence;
    this.certificates = certificates;
    const isOwn = ([id]) => id === sequence.id;
    const facts = certificates.files.flatMap((file) => file.verdict?.facts ?? []);
    this.values = new Map(facts.filter(isOwn).map(([, k, value]) => [k, value]));

    const kOf = (claimed) => claimed?.reach.find(isOwn)?.[1];
    const ofFile = (file) => ({
      k: kOf(file.claimed),
      state: file.verdict?.status ?? "claimed",
      file,
    });
    const ofPack = (file) => (entry) => ({
      k: kOf(entry),
      state: entry.isUnfinished ? "unfinished" : "packed",
      file,
    });
    const rank = ({ state }) => Object.keys(TILE_STATES).indexOf(state);
    this.offers = [
      ...certificates.files.map(ofFile),
      ...packs.flatMap((it) => it.packed?.entries.map(ofPack(it)) ?? []),
    ]
      .filter(({ k }) => k <= MAX_K_SHOWN)
      .sort((a, b) => rank(a) - rank(b) || a.file.size - b.file.size);

    const count = sequence.isTable
      ? 0
      : Math.max(-1, ...this.offers.map(({ k }) => k)) - sequence.firstK + 1;
    const tile = (k) => this.offers.find((offer) => offer.k === k) ?? { k, state: "open" };
    this.tiles = Array.from({ length: Math.max(0, count) }, (_, at) => tile(sequence.firstK + at));
  }

  get isEmpty() {
    return this.tiles.length === 0 && this.values.size === 0;
  }

  anchorOf({ k }) {
    return `${this.sequence.id}-k${k}`;
  }

  /** Who wins at a tile, and its value, by the verdict or else by the header. */
  resultAt({ k, state, file }) {
    if (state !== "verified" && state !== "claimed") return null;
    const { winner, grundy } = file.claimed;
    const isList = this.sequence.listed !== null;
    const value =
      state === "verified"
        ? this.values.get(k)
        : isList
          ? Number(winner === this.sequence.listed)
          : grundy;
    return {
      winner,
      value,
      says: isList ? `the ${winner} player wins` : `the Grundy value is ${value}`,
    };
  }

  /** The terms up to the first k without a value, past which no index is known. */
  termsBy(valueAt) {
    const { firstK, listed } = this.sequence;
    const terms = [];
    let k = firstK;
    for (let value; (value = valueAt(k)) !== undefined; k++) {
      if (listed === null || value === 1) terms.push(listed === null ? value : k);
    }
    return { terms, gap: k };
  }

  render() {
    const { id, title } = this.sequence;
    const link = h(
      "a",
      { href: `https://oeis.org/${id}`, target: "_blank", rel: "noreferrer" },
      id,
    );
    return h(
      "section",
      { id },
      h("h2", {}, link, h("small", {}, title)),
      this.renderTerms(),
      this.renderTiles(),
    );
  }

  renderTerms() {
    const { firstK } = this.sequence;
    const proved = this.termsBy((k) => this.values.get(k));
    const claimed = this.termsBy(
      (k) => this.values.get(k) ?? this.resultAt(this.tiles[k - firstK] ?? {})?.value,
    );
    const more = claimed.terms.slice(proved.terms.length);
    const headings = [
      proved.gap > firstK &&
        `${counted(proved.terms.length, "term")}, proved for k = ${firstK}..${proved.gap - 1}`,
      more.length > 0 &&
        `${counted(more.length, proved.gap > firstK ? "more term" : "term")} ` +
          `claimed, not ` +
          `yet verified here`,
    ].filter(Boolean);
    const notes = Object.entries(TILE_STATES)
      .slice(1)
      .flatMap(([state, why]) => {
        const ks = this.tiles.filter((tile) => tile.state === state).map(({ k }) => k);
        return ks.length > 0 ? [`k = ${runs(ks)}: ${why}.`] : [];
      });
    if (proved.terms.length > MAX_TERMS_SHOWN)
      notes.unshift(`The first ${counted(MAX_TERMS_SHOWN, "term")} are shown.`);
    if (this.tiles.some((tile) => tile.k > claimed.gap && this.resultAt(tile))) {
      notes.push(
        `The terms stop short of k = ${claimed.gap}, and the k beyond it give no terms yet.`,
      );
    }
    const terms = h("span", { class: "proved" }, proved.terms.slice(0, MAX_TERMS_SHOWN).join(", "));
    const rest = more.length > 0 && [
      proved.terms.length > 0 && ", ",
      h("i", { class: "claimed" }, more.join(", ")),
    ];
    return h(
      "div",
      {},
      headings.length > 0 && [
        h("h3", {}, headings.join("; ")),
        h("p", { class: "terms" }, terms, rest),
      ],
      notes.map((note) => h("p", { class: "gap" }, note)),
    );
  }

  renderTiles() {
    if (this.sequence.isTable) {
      const settled = ({ file }) =>
        file.verdict.facts.filter(([id]) => id === this.sequence.id).length;
      const [{ file }] = this.offers
        .filter((it) => isVerified(it.file))
        .sort((a, b) => settled(b) - settled(a));
      const command = h("pre", { class: "command" }, this.certificates.checkCommand(file));
      return [h("h3", {}, "One table proves them", h("small", {}, "This verifies it:")), command];
    }
    const isList = this.sequence.listed !== null;
    const has = (state) => this.tiles.some((tile) => tile.state === state);
    const key = (className, says) => h("span", {}, h("i", { class: className }), says);
    const dots = this.tiles
      .filter(({ state }) => state === "verified")
      .map((tile) => {
        const { bytes } = this.certificates.sizeOf(tile.file);
        const { winner, says } = this.resultAt(tile);
        return {
          k: tile.k,
          bytes,
          className: winner,
          title: `k=${tile.k}: ${says}; ${counted(bytes, "byte")}`,
        };
      });
    return [
      h(
        "h3",
        {},
        `${isList ? "Who wins" : "The value"} at each k`,
        h("small", {}, "Choose a k, or type it, to see its proof and play against it."),
      ),
      h(
        "ol",
        { class: `tiles group${isList ? "" : " values"}` },
        this.tiles.map((tile) => h("li", {}, this.renderTile(tile))),
      ),
      h(
        "p",
        { class: "legend" },
        key("first", "first player wins"),
        key("second", "second player wins"),
        has("claimed") && key("first claimed", "not yet verified here"),
        has("packed") && key("packed", "pack"),
        has("unfinished") && key("unfinished", "unfinished search"),
      ),
      dots.length > 1 &&
        h(
          "details",
          { id: `${this.sequence.id}-sizes` },
          h("summary", {}, "Size of the proofs"),
          plot(dots),
        ),
    ];
  }

  renderTile(tile) {
    const { k, state, file } = tile;
    const result = this.resultAt(tile);
    const title = `k=${k}: ${[result?.says, TILE_STATES[state]].filter(Boolean).join("; ")}`;
    const label =
      this.sequence.listed === null ? [h("small", {}, `k=${k}`), result?.value ?? "?"] : k;
    if (!file) return h("span", { class: state, title }, label);
    const className = [result?.winner, state, file.isRunning && "running"]
      .filter(Boolean)
      .join(" ");
    return h(
      "a",
      {
        class: className,
        href: `#${this.anchorOf(tile)}`,
        title,
        "aria-label": title,
        "data-key": k,
      },
      label,
    );
  }
}
