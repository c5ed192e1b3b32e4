// The textbook's tests, faults included, and a correct version of each.

function textbookLinePoint(x1, y1, x2, y2, px, py) {
  return abs(dist(px, py, x1, y1) + dist(px, py, x2, y2) - dist(x1, y1, x2, y2)) <= 0.1;
}

function textbookLineCircle(x1, y1, x2, y2, cx, cy, r) {
  if (dist(x1, y1, cx, cy) <= r || dist(x2, y2, cx, cy) <= r) return true;
  const t = ((cx - x1) * (x2 - x1) + (cy - y1) * (y2 - y1)) / pow(dist(x1, y1, x2, y2), 2);
  const qx = lerp(x1, x2, t), qy = lerp(y1, y2, t);
  return textbookLinePoint(x1, y1, x2, y2, qx, qy) && dist(qx, qy, cx, cy) <= r;
}

function textbookLineLine(x1, y1, x2, y2, x3, y3, x4, y4) {
  const across = (x2 - x1) * (y4 - y3) - (y2 - y1) * (x4 - x3);
  const s = ((x3 - x1) * (y4 - y3) - (y3 - y1) * (x4 - x3)) / across;
  const t = ((x3 - x1) * (y2 - y1) - (y3 - y1) * (x2 - x1)) / across;
  return s >= 0 && s <= 1 && t >= 0 && t <= 1;
}

const corners = (x, y, w, h) => [{x, y}, {x: x + w, y}, {x: x + w, y: y + h}, {x, y: y + h}];
const edges = (ring) => ring.map((a, i) => [a.x, a.y, ring[(i + 1) % ring.length].x, ring[(i + 1) % ring.length].y]);

function textbookPolyPoint(ring, px, py) {
  return edges(ring).filter(([ax, ay, bx, by]) => ay > py !== by > py && px < ax + ((py - ay) * (bx - ax)) / (by - ay)).length % 2 === 1;
}

const textbookPolyLine = (ring, ...line) => edges(ring).some((edge) => textbookLineLine(...edge, ...line));
const textbookLineRect = (x1, y1, x2, y2, ...box) => textbookPolyLine(corners(...box), x1, y1, x2, y2);
const textbookPolyCircle = (ring, ...disc) => edges(ring).some((edge) => textbookLineCircle(...edge, ...disc));
const textbookPolyPoly = (a, b) => edges(b).some((edge) => textbookPolyLine(a, ...edge)) || textbookPolyPoint(a, b[0].x, b[0].y);
const textbookPolyRect = (ring, ...box) => textbookPolyPoly(ring, corners(...box));

const side = (ax, ay, bx, by, px, py) => (bx - ax) * (py - ay) - (by - ay) * (px - ax);

function textbookTrianglePoint(x1, y1, x2, y2, x3, y3, px, py) {
  const parts = abs(side(px, py, x1, y1, x2, y2)) + abs(side(px, py, x2, y2, x3, y3)) + abs(side(px, py, x3, y3, x1, y1));
  return parts === abs(side(x1, y1, x2, y2, x3, y3));
}

function gap(x1, y1, x2, y2, px, py) {
  const d = createVector(x2 - x1, y2 - y1), w = createVector(px - x1, py - y1);
  const t = d.magSq() === 0 ? 0 : constrain(w.dot(d) / d.magSq(), 0, 1);
  return p5.Vector.sub(w, p5.Vector.mult(d, t)).mag();
}

const pointPoint = (x1, y1, x2, y2) => x1 === x2 && y1 === y2;
const pointCircle = (px, py, cx, cy, r) => dist(px, py, cx, cy) <= r;
const circleCircle = (x1, y1, r1, x2, y2, r2) => dist(x1, y1, x2, y2) <= r1 + r2;
const pointRect = (px, py, x, y, w, h) => px >= x && px <= x + w && py >= y && py <= y + h;
const rectRect = (x, y, w, h, X, Y, W, H) => x <= X + W && X <= x + w && y <= Y + H && Y <= y + h;
const circleRect = (cx, cy, r, x, y, w, h) => dist(cx, cy, constrain(cx, x, x + w), constrain(cy, y, y + h)) <= r;
const linePoint = (...n) => gap(...n) === 0;
const lineCircle = (x1, y1, x2, y2, cx, cy, r) => gap(x1, y1, x2, y2, cx, cy) <= r;

/** With an epsilon, as people often write it. */
function lenientLinePoint(x1, y1, x2, y2, px, py) {
  return abs(side(x1, y1, x2, y2, px, py)) < 1e-9 && (px - x1) * (px - x2) + (py - y1) * (py - y2) <= 1e-9;
}

function lineLine(x1, y1, x2, y2, x3, y3, x4, y4) {
  const a = [x1, y1, x2, y2], b = [x3, y3, x4, y4];
  const boxesMeet = rectRect(min(x1, x2), min(y1, y2), abs(x2 - x1), abs(y2 - y1), min(x3, x4), min(y3, y4), abs(x4 - x3), abs(y4 - y3));
  return boxesMeet && side(...a, x3, y3) * side(...a, x4, y4) <= 0 && side(...b, x1, y1) * side(...b, x2, y2) <= 0;
}

const polyPoint = (ring, px, py) => edges(ring).some((edge) => linePoint(...edge, px, py)) || textbookPolyPoint(ring, px, py);
const polyLine = (ring, ...line) => edges(ring).some((edge) => lineLine(...edge, ...line)) || polyPoint(ring, line[0], line[1]);
const lineRect = (x1, y1, x2, y2, ...box) => polyLine(corners(...box), x1, y1, x2, y2);
const polyCircle = (ring, ...disc) => edges(ring).some((edge) => lineCircle(...edge, ...disc)) || polyPoint(ring, disc[0], disc[1]);
const polyPoly = (a, b) => edges(b).some((edge) => polyLine(a, ...edge)) || polyPoint(b, a[0].x, a[0].y);
const polyRect = (ring, ...box) => polyPoly(ring, corners(...box));

function trianglePoint(x1, y1, x2, y2, x3, y3, px, py) {
  const sides = [side(x1, y1, x2, y2, px, py), side(x2, y2, x3, y3, px, py), side(x3, y3, x1, y1, px, py)];
  return min(sides) >= 0 || max(sides) <= 0;
}

function barycentricTrianglePoint(x1, y1, x2, y2, x3, y3, px, py) {
  const inverse = 1 / side(x1, y1, x2, y2, x3, y3);
  const u = side(x3, y3, x1, y1, px, py) * inverse, v = side(x1, y1, x2, y2, px, py) * inverse;
  return u >= 0 && v >= 0 && u + v <= 1;
}

const strictRectRect = (x, y, w, h, X, Y, W, H) => x < X + W && X < x + w && y < Y + H && Y < y + h;

function oneWayTrianglePoint(x1, y1, x2, y2, x3, y3, px, py) {
  return side(x1, y1, x2, y2, x3, y3) > 0 && trianglePoint(x1, y1, x2, y2, x3, y3, px, py);
}

/** Takes a polygon's middle to be inside it. */
function middlePolyPoly(a, b) {
  const middle = (ring) => ['x', 'y'].map((axis) => ring.reduce((sum, v) => sum + v[axis], 0) / ring.length);
  return polyPoly(a, b) || polyPoint(a, ...middle(b)) || polyPoint(b, ...middle(a));
}

/** Knows only segments along an axis. */
const uprightLinePoint = (x1, y1, x2, y2, px, py) => (x1 === x2 || y1 === y2) && linePoint(x1, y1, x2, y2, px, py);
