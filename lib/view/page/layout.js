// Where the items of a board stand. A layout has each item's top left corner, their size, and the
// edges. It is never wider than its room.
/* exported layOut */

const CELL = 46;
const VERTEX = 32;
/** Below this a finger misses, so a wide board is turned on its side first. */
const SMALL_CELL = 28;
/** In a longer ring the inner edges would graze the vertex that they skip. */
const LONGEST_STAR = 8;

/** `width` is the room in pixels. */
function layOut(board, width) {
  const { shape, items, moves } = board;
  const isNodeKayles = moves.every((move) => move.needs.length === 1);
  const pairs = moves.flatMap(({ needs: [from], removes }) =>
    removes.filter((to) => from < to).map((to) => [from, to]),
  );
  if (shape.name === "rings") return asGraph(rings(items.length / 2), pairs, width);
  if (shape.name === "graph") return asGraph(bySprings(items.length, pairs), pairs, width);
  if (shape.columns === undefined) {
    const cell = Math.max(CELL - 4, 10 * String(items.at(-1)).length + 14);
    const columns = Math.max(1, Math.min(10, Math.floor(width / cell)));
    return asCells("numbers", inRows(items, columns), Math.floor(width / columns), 5);
  }
  if (shape.name === "grid" && isNodeKayles && shape.columns === items.length) {
    return asGraph(snake(items, Math.max(2, Math.floor(width / CELL))), pairs, width, CELL);
  }

  const rows = items.length / shape.columns;
  const isTurned = width / shape.columns < SMALL_CELL && rows < shape.columns;
  const points = inRows(items, shape.columns).map(([x, y]) => (isTurned ? [y, x] : [x, y]));
  const cell = Math.min(
    isTurned ? CELL - 4 : CELL + 14,
    Math.floor(width / (isTurned ? rows : shape.columns)),
  );
  // Queens attack along whole lines, which a chessboard shows better than edges do.
  if (shape.name === "queens") return asCells("cells queens", points, cell, 2);
  return isNodeKayles ? asGraph(points, pairs, width, cell) : asCells("cells", points, cell, 3);
}

const inRows = (items, columns) => items.map((_, at) => [at % columns, Math.floor(at / columns)]);

/** A path that turns at the end of each row. */
const snake = (items, columns) =>
  inRows(items, columns).map(([x, y]) => [y % 2 ? columns - 1 - x : x, y]);

function asCells(style, points, cell, gap) {
  return {
    style,
    corners: points.map(([x, y]) => [x * cell, y * cell]),
    size: cell - gap,
    edges: [],
  };
}

function onCircle(count, radius) {
  const angle = (at) => (2 * Math.PI * at) / count;
  return Array.from({ length: count }, (_, at) => [
    radius * Math.sin(angle(at)),
    -radius * Math.cos(angle(at)),
  ]);
}

/**
 * In a long ring the even and the odd inner vertices get a circle each, as their edges join them.
 */
function rings(length) {
  if (length <= LONGEST_STAR) return [...onCircle(length, 1), ...onCircle(length, 0.55)];
  const step = Math.min(0.3, 1.15 * Math.sin((2 * Math.PI) / length));
  const [even, odd] = [onCircle(length, 1 - step), onCircle(length, 1 - 2 * step)];
  return [...onCircle(length, 1), ...even.map((point, at) => (at % 2 ? odd[at] : point))];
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

/** Scales the points to the width, and shrinks the vertices until none touch. */
function asGraph(points, pairs, width, longestEdge = 90) {
  const [left, top] = [0, 1].map((axis) => Math.min(...points.map((point) => point[axis])));
  const across = Math.max(...points.map(([x]) => x - left));
  const gap = points.length > 1 ? closest(points) : 1;
  const filling = (vertex) => Math.min((width - vertex) / across, longestEdge / gap);
  const size = Math.min(VERTEX, 0.85 * gap * filling(VERTEX));
  const corners = points.map(([x, y]) => [(x - left) * filling(size), (y - top) * filling(size)]);
  const centres = corners.map(([x, y]) => [x + size / 2, y + size / 2]);
  const edges = pairs.map(([from, to]) => ({
    from,
    to,
    path: around(centres, from, to, size / 2),
  }));
  return { style: "graph", corners, size, edges };
}

/** The path of an edge, bent as little as keeps it clear of all other vertices. */
function around(centres, from, to, radius) {
  const [[x, y], end] = [centres[from], centres[to]];
  const length = distance([x, y], end);
  const [dx, dy] = [(end[0] - x) / length, (end[1] - y) / length];
  // Each vertex beside the edge, as the share of the way along it and the distance to its side.
  const beside = centres
    .filter((_, at) => at !== from && at !== to)
    .map(([u, v]) => [((u - x) * dx + (v - y) * dy) / length, (v - y) * dx - (u - x) * dy])
    .filter(([share, side]) => share > 0 && share < 1 && Math.abs(side) < 5 * radius);
  // The edge is a parabola that leaves the straight line by `bulge`.
  const gapTo =
    (bulge) =>
    ([share, side]) =>
      Math.abs(side - 4 * bulge * share * (1 - share)) /
      Math.hypot(1, (4 * bulge * (1 - 2 * share)) / length);
  const clearance = (bulge) => Math.min(1.4 * radius, ...beside.map(gapTo(bulge)));
  const bulges = [0, 0.5, 1, 1.5, 2, 2.5, 3].flatMap((radii) => [radii * radius, -radii * radius]);
  const clearances = bulges.map(clearance);
  const bulge = bulges[clearances.indexOf(Math.max(...clearances))];
  const control = [(x + end[0]) / 2 - 2 * bulge * dy, (y + end[1]) / 2 + 2 * bulge * dx];
  return `M${x},${y}Q${control} ${end}`;
}
