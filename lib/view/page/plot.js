// The size of each proof against k, on a logarithmic scale.
/* global svg */
/* exported plot */

/** `dots` rise in k, and each has `k`, `bytes`, a `className` and a `title`. */
function plot(dots) {
  const [left, right, top] = [64, 460, 10];
  const [least, most] = [dots[0].k, dots.at(-1).k];
  const decades = dots.map(({ bytes }) => Math.floor(Math.log10(bytes)));
  const [low, high] = [Math.min(...decades), Math.max(...decades) + 1];
  const bottom = top + Math.min(60 * (high - low), 200);
  const x = (k) => left + ((right - left) * (k - least)) / (most - least);
  const y = (log) => bottom - ((bottom - top) * (log - low)) / (high - low);
  const from = (first, last) => Array.from({ length: last - first + 1 }, (_, at) => first + at);

  const rule = (decade) => {
    const label = `${10 ** (decade % 3)} ${["B", "kB", "MB", "GB", "TB"][Math.floor(decade / 3)]}`;
    const line = svg("path", { d: `M56 ${y(decade)}H468` });
    return [line, svg("text", { class: "end", x: 48, y: y(decade), dy: 4 }, label)];
  };
  const step = [1, 2, 5, 10, 20, 50].find((each) => (most - least) / each <= 10);
  const ticks = from(least, most).filter((k) => k % step === 0);
  const centre = ({ k, bytes }) => ({ cx: x(k), cy: y(Math.log10(bytes)) });
  const circle = (dot) =>
    svg("circle", { class: dot.className, ...centre(dot), r: 3.5 }, svg("title", {}, dot.title));
  return svg(
    "svg",
    {
      class: "plot",
      viewBox: `0 0 480 ${bottom + 26}`,
      role: "img",
      "aria-label": "Proof size in bytes by k",
    },
    from(low, high).map(rule),
    ticks.map((k) => svg("text", { x: x(k), y: bottom + 20 }, k)),
    svg("text", { class: "end", x: 48, y: bottom + 20 }, "k"),
    svg("polyline", { points: dots.map((dot) => Object.values(centre(dot))).join(" ") }),
    dots.map(circle),
  );
}
