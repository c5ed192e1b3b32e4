// Functions as people write them, for calling_test.cpp.
const clamp = (v, low, high) => Math.max(low, Math.min(high, v));
function nearestOn(from, to, p) {
  const dx = to.x - from.x, dy = to.y - from.y, square = dx * dx + dy * dy;
  const t = square && clamp(((p.x - from.x) * dx + (p.y - from.y) * dy) / square, 0, 1);
  return {x: from.x + t * dx, y: from.y + t * dy};
}
const gap = (p, q) => Math.hypot(p.x - q.x, p.y - q.y);

const objects = (a, b) => gap(a, b) <= a.radius + b.radius;
const arrays = ([x, y, r], [u, v, s]) => Math.hypot(x - u, y - v) <= r + s;
const vectors = (c, r, d, s) => p5.Vector.sub(c, d).mag() <= r + s;
const ends = (from, to, ball) => gap(nearestOn(from, to, ball.pos), ball.pos) <= ball.r;
const wallAndCentre = (wall, centre, r) => gap(nearestOn(wall.a, wall.b, centre), centre) <= r;
class Disc {
  r = 1;
  get squared() { return this.r * this.r; }
  holds(p) { return (p.x - this.x) ** 2 + (p.y - this.y) ** 2 <= this.squared; }
  static meet(a, b) { return objects(a, b); }
}
module.exports = {exported: (a, b) => objects(a, b)};
const oddNames = (a, b) => gap(a, b) <= a.extent + b.extent;
const tooFew = (x, y, r, u, v) => Math.hypot(x - u, y - v) <= r;

const diameters = (x, y, d, u, v, e) => Math.hypot(x - u, y - v) <= (d + e) / 2;
const strict = (a, b) => gap(a, b) < a.r + b.r;
const centred = (a, b) => Math.abs(a.x - b.x) < (a.w + b.w) / 2 && Math.abs(a.y - b.y) < (a.h + b.h) / 2;
const pointFirst = (px, py, x, y, w, h) => px >= x && px <= x + w && py >= y && py <= y + h;
const signed = (a, b) => gap(a, b) - a.r - b.r;

const distance = (a, b) => Math.max(0, signed(a, b));
const closest = (box, p) => [clamp(p.x, box.left, box.right), clamp(p.y, box.top, box.bottom)];
const closestOnLine = (wall, ball) => nearestOn(wall.a, wall.b, ball);
function unclamped(x1, y1, x2, y2, x, y) {
  const t = ((x - x1) * (x2 - x1) + (y - y1) * (y2 - y1)) / ((x2 - x1) ** 2 + (y2 - y1) ** 2) || 0;
  return [x1 + t * (x2 - x1), y1 + t * (y2 - y1)];
}
function push(a, b) {
  const d = gap(a, b), over = Math.max(0, a.r + b.r - d);
  return d ? [over * (b.x - a.x) / d, over * (b.y - a.y) / d] : [0, -over];
}
const pushBoxes = (a, b) => !(a.left <= b.right && b.left <= a.right && a.top <= b.bottom && b.top <= a.bottom) ? [0, 0]
  : [[0, a.top - b.bottom], [0, a.bottom - b.top], [a.left - b.right, 0], [a.right - b.left, 0]]
    .reduce((best, way) => (Math.hypot(...way) < Math.hypot(...best) ? way : best));
const pushHalf = (a, b) => push(a, b).map((part) => part / 2);

function time(a, b, move) {
  const x = b.x - a.x, y = b.y - a.y, reach = (a.r || 0) + (b.r || 0);
  const square = move.x ** 2 + move.y ** 2, along = x * move.x + y * move.y;
  const root = Math.sqrt(square * reach ** 2 - (x * move.y - y * move.x) ** 2);
  const t = (-along - root) / square;
  return t >= 0 && t <= 1 ? t : null;
}
function slabs(a, b, dx, dy) {
  const span = (low, high, d) => (d ? [Math.min(low / d, high / d), Math.max(low / d, high / d)] : low <= 0 && high >= 0 ? [-Infinity, Infinity] : [9, -9]);
  const x = span(a.left - b.right, a.right - b.left, dx), y = span(a.top - b.bottom, a.bottom - b.top, dy);
  const enter = Math.max(x[0], y[0]);
  return enter >= 0 && enter <= 1 && enter <= Math.min(x[1], y[1]) ? {t: enter, sideways: x[0] > y[0]} : null;
}
const timeOfBoxes = (a, b, dx, dy) => slabs(a, b, dx, dy)?.t ?? null;
const bounceOfBoxes = (a, b, dx, dy) => (slabs(a, b, dx, dy)?.sideways ? [-dx, dy] : [dx, -dy]);
function ray(x1, y1, x2, y2, x, y, dx, dy) {
  const turn = dx * (y2 - y1) - dy * (x2 - x1);
  const t = ((x1 - x) * (y2 - y1) - (y1 - y) * (x2 - x1)) / turn, s = ((x1 - x) * dy - (y1 - y) * dx) / turn;
  return t >= 0 && t <= 1 && s >= 0 && s <= 1 ? t : null;
}
const onlyAtTheEnd = (a, b, move) => (gap(a, {x: b.x + move.x, y: b.y + move.y}) <= a.r + b.r ? time(a, b, move) : null);
function bounce(a, b, move) {
  const t = time(a, b, move), n = createVector(b.x + t * move.x - a.x, b.y + t * move.y - a.y).normalize();
  return p5.Vector.sub(move, n.copy().mult(2 * move.dot(n)));
}
const straightBack = (a, b, dx, dy) => [-dx, -dy];
