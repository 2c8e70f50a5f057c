// Where the items of a board stand. A layout has each item's centre, their size, and the edges.
/* exported layOut */

const CELL = 46;
const MIN_CELL = 34;
const VERTEX = 32;
const VERTEX_SPACING = 38;

/** `width` is the room in pixels. A board that needs more scrolls. */
function layOut(board, width) {
  const { shape, items, moves } = board;
  const isNodeKayles = moves.every((move) => move.needs.length === 1);
  const edges = moves.flatMap(({ needs: [from], removes }) =>
    removes.filter((to) => from < to).map((to) => [from, to]),
  );
  if (shape.name === "rings") return asGraph(rings(items.length / 2), edges, width);
  if (shape.name === "graph") return asGraph(bySprings(items.length, edges), edges, width);
  if (shape.name !== "grid") {
    const cell = Math.max(CELL - 4, 10 * String(items.at(-1)).length + 14);
    const columns = Math.max(1, Math.min(10, Math.floor(width / cell)));
    return inRows("numbers", items, columns, Math.max(cell, Math.floor(width / columns)), 5);
  }
  if (isNodeKayles && shape.columns === items.length) return snake(items, edges, width);

  const { columns } = shape;
  const cell = Math.max(MIN_CELL, Math.min(CELL + 14, Math.floor(width / columns)));
  const isSide = ([from, to]) => to - from === columns || (to - from === 1 && to % columns !== 0);
  // Queens attack along whole lines, which a chessboard shows better than edges do.
  if (!isNodeKayles || !edges.every(isSide)) return inRows("cells", items, columns, cell, 3);
  const spacing = Math.max(cell, VERTEX_SPACING + 2);
  return { ...inRows("graph", items, columns, spacing, spacing - VERTEX), edges };
}

function inRows(style, items, columns, cell, gap) {
  const centres = items.map((_, at) => [(at % columns) * cell, Math.floor(at / columns) * cell]);
  return { style, centres, size: cell - gap, edges: [] };
}

/** A path that turns at the end of each row. */
function snake(items, edges, width) {
  const columns = Math.max(2, Math.floor(width / CELL));
  const layout = inRows("graph", items, columns, CELL, CELL - VERTEX);
  const turned = ([x, y]) => [(y / CELL) % 2 ? (columns - 1) * CELL - x : x, y];
  return { ...layout, centres: layout.centres.map(turned), edges };
}

function onCircle(count, radius) {
  const angle = (at) => (2 * Math.PI * at) / count;
  return Array.from({ length: count }, (_, at) => [
    radius * Math.sin(angle(at)),
    -radius * Math.cos(angle(at)),
  ]);
}

function rings(length) {
  const inner = Math.max(1.2, 0.5 / Math.sin(Math.PI / length));
  return [...onCircle(length, inner + 1.3), ...onCircle(length, inner)];
}

/** Moves each vertex, again and again, to where its distances best match those in the graph. */
function bySprings(count, edges) {
  const all = Array.from({ length: count }, (_, at) => at);
  const hops = all.map((from) => all.map((to) => (from === to ? 0 : Infinity)));
  for (const [from, to] of edges) hops[from][to] = hops[to][from] = 1;
  for (const via of all) {
    for (const row of hops) {
      for (const to of all) row[to] = Math.min(row[to], row[via] + hops[via][to]);
    }
  }
  // Separate components lie side by side.
  const apart = 1 + Math.max(1, ...hops.map((row) => Math.max(...row.filter(Number.isFinite))));
  const points = onCircle(count, Math.sqrt(count));
  for (let round = 0; round < 150 && count > 1; round++) {
    for (const at of all) points[at] = relaxed(at, points, hops[at], apart);
  }
  // Where the springs crowd vertices, a circle is easier to use.
  const isCrowded = extent(points) / closest(points) > Math.max(6, count / 2);
  return isCrowded ? onCircle(count, 1) : points;
}

function relaxed(at, points, hops, apart) {
  const sum = { x: 0, y: 0, weight: 0 };
  points.forEach(([x, y], other) => {
    if (other === at) return;
    const wanted = Math.min(hops[other], apart);
    const stretch = wanted / (distance(points[at], points[other]) || 1);
    const weight = 1 / wanted ** 2;
    sum.x += weight * (x + stretch * (points[at][0] - x));
    sum.y += weight * (y + stretch * (points[at][1] - y));
    sum.weight += weight;
  });
  return [sum.x / sum.weight, sum.y / sum.weight];
}

const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

function closest(points) {
  const nearest = (a, at) => Math.min(...points.slice(0, at).map((b) => distance(a, b)));
  return Math.min(...points.map(nearest));
}

function extent(points) {
  const span = (values) => Math.max(...values) - Math.min(...values);
  return Math.max(span(points.map(([x]) => x)), span(points.map(([, y]) => y)));
}

/** Scales the points to fill the width, but never so that two vertices touch. */
function asGraph(points, edges, width) {
  const gap = points.length > 1 ? closest(points) : 1;
  const filling = Math.min((Math.min(width, 420) - VERTEX) / extent(points), 90 / gap);
  const scale = Math.max(filling, VERTEX_SPACING / gap);
  const left = Math.min(...points.map(([x]) => x));
  const top = Math.min(...points.map(([, y]) => y));
  const centres = points.map(([x, y]) => [(x - left) * scale, (y - top) * scale]);
  return { style: "graph", centres, size: VERTEX, edges };
}
