// p5's drawing calls, kept as geometry in the canvas's own coordinates. Colours are not kept.
import {lack} from './console.mjs';
import {maths, toRadians} from './p5_maths.mjs';
import {global, runtime} from './runtime.mjs';

/**
 * Its form, its line, the number of the object that it draws, half its stroke's width, and then its coordinates: for
 * a circle x, y and r, and for text x, y and the words. A polygon's rings have "|" between them.
 * @typedef {Array<number | string>} Drawn
 */
/** @typedef {[number, number]} Pair */

export const mostShapes = 5000;
const mostNumbers = 200000;
const stepsInCurve = 12;
const stepsInEllipse = 32;

/** The matrix takes (x, y) to (a x + c y + e, b x + d y + f). */
let style = {matrix: [1, 0, 0, 1, 0, 0], rectMode: 'corner', ellipseMode: 'center', imageMode: 'corner', strokes: true, weight: 1, textSize: 12};
/** @type {(typeof style)[]} */
let saved = [];
/** @type {Drawn[]} */
let drawn = [];
let numbersDrawn = 0;
/** @type {Drawn[] | null} What setup() drew, which stays until the canvas is cleared. */
let backdrop = null;
/** @type {{kind: unknown, rings: Pair[][], spline: Pair[]}} */
let path = {kind: undefined, rings: [[]], spline: []};
const ownNumber = Symbol('number');
let ownerCount = 0;

/** Where set, hears of each circle: its centre on the canvas, and as it was given. */
export const listener = {circle: /** @type {((onCanvas: Pair, given: Pair) => void) | null} */ (null)};

/** @param {unknown} owner @returns {number} The same for the same object, and 0 for anything else. */
export function numberOf(owner) {
  if (Object(owner) !== owner || owner === global) return 0;
  if (!Object.prototype.hasOwnProperty.call(owner, ownNumber) && Object.isExtensible(owner)) Object.defineProperty(owner, ownNumber, {value: ++ownerCount});
  return owner[ownNumber] || 0;
}

/** @param {Pair} point @returns {Pair} */
function placed(point) {
  const m = style.matrix;
  return [m[0] * point[0] + m[2] * point[1] + m[4], m[1] * point[0] + m[3] * point[1] + m[5]];
}

/** @param {string} form @param {Array<number | string>} rest */
function keep(form, rest, margin = style.strokes ? style.weight / 2 : 0) {
  numbersDrawn += rest.length;
  if (drawn.length >= mostShapes || numbersDrawn > mostNumbers)
    throw new RangeError(`one frame draws more than the limit of ${mostShapes} shapes or ${mostNumbers / 2} points`);
  drawn.push([form, runtime.line, numberOf(runtime.owner), margin * Math.hypot(style.matrix[0], style.matrix[1])].concat(rest));
}

/** @param {'polygon' | 'chain'} form @param {...Pair[]} rings */
function outline(form, ...rings) {
  if (form === 'chain' && !style.strokes) return;
  const rest = [];
  for (const ring of rings.filter((points) => points.length > 1)) {
    if (rest.length > 0) rest.push('|');
    for (const point of ring) rest.push(...placed(point));
  }
  if (rest.length > 0) keep(form, rest);
}

/** @param {number[]} numbers @returns {Pair[]} */
const pairs = (numbers) => Array.from({length: numbers.length >> 1}, (none, i) => [numbers[2 * i], numbers[2 * i + 1]]);
/** @param {number} steps @param {(share: number) => Pair} at @returns {Pair[]} */
const sampled = (steps, at) => Array.from({length: steps + 1}, (none, i) => at(i / steps));
/** @param {Function} blend @param {Pair[]} four @returns {Pair[]} */
const curve = (blend, four) => sampled(stepsInCurve, (t) => [0, 1].map((axis) => blend(...four.map((point) => point[axis]), t)));

/** @param {string} mode @param {number} a @param {number} b @param {number} c @param {number} d @returns {number[]} Its middle and its half sizes. */
function boxOf(mode, a, b, c, d) {
  if (mode === 'corners') return [(a + c) / 2, (b + d) / 2, (c - a) / 2, (d - b) / 2];
  return mode === 'corner' ? [a + c / 2, b + d / 2, c / 2, d / 2] : mode === 'radius' ? [a, b, c, d] : [a, b, c / 2, d / 2];
}

/** @param {string} mode @param {...number} given */
function rectangle(mode, ...given) {
  const [a, b, c, d] = given.map(Number);
  const [x, y, w, h] = boxOf(mode, a, b, c, d);
  const [left, top, right, bottom] = mode === 'corner' ? [a, b, a + c, b + d] : [x - w, y - h, x + w, y + h];
  outline('polygon', pairs([left, top, right, top, right, bottom, left, bottom]));
}

/** @param {number[]} box @param {number} from @param {number} to @returns {Pair[]} */
function rim([x, y, w, h], from, to) {
  return sampled(stepsInEllipse, (t) => [x + w * Math.cos(from + t * (to - from)), y + h * Math.sin(from + t * (to - from))]);
}

/** @param {number[]} box */
function oval(box, margin = undefined) {
  const m = style.matrix;
  const across = Math.hypot(m[0], m[1]) * Math.abs(box[2]);
  const down = Math.hypot(m[2], m[3]) * Math.abs(box[3]);
  const isSheared = Math.abs(m[0] * m[2] + m[1] * m[3]) > 1e-9 * (m[0] * m[0] + m[1] * m[1]);
  if (isSheared || Math.abs(across - down) > 1e-9 * across) return outline('polygon', rim(box, 0, 2 * Math.PI).slice(1));
  const center = placed(box);
  if (listener.circle) listener.circle(center, [box[0], box[1]]);
  return keep('circle', [center[0], center[1], box[2] * Math.sign(box[2]) * Math.hypot(m[0], m[1])], margin);
}

/** @param {number} a @param {number} b @param {number} c @param {number} d @param {number} e @param {number} f */
// Never call it in tail position: the engine copies six arguments over themselves there.
function applyMatrix(a, b, c, d, e, f) {
  const m = style.matrix;
  style.matrix = [m[0] * a + m[2] * b, m[1] * a + m[3] * b, m[0] * c + m[2] * d, m[1] * c + m[3] * d, ...placed([e, f])];
}

/** @param {any[]} args @returns {number[]} A vector's or an array's numbers, or else the arguments themselves. */
const spreadOut = (args) => (Array.isArray(args[0]) ? args[0] : typeof args[0] === 'object' && args[0] ? [args[0].x, args[0].y] : args);
/** @returns {Pair[]} */
const ring = () => path.rings[path.rings.length - 1];

/** @param {unknown} mode */
function endShape(mode) {
  const {kind, rings, spline} = path;
  const all = rings[0];
  for (let i = 0; i + 3 < spline.length; ++i) all.push(...curve(maths.curvePoint, spline.slice(i, i + 4)).slice(Math.min(i, 1)));
  const each = (size, stride, draw) => {
    for (let i = 0; i + size <= all.length; i += stride) draw(all.slice(i, i + size));
  };
  const polygon = (points) => outline('polygon', points);
  if (kind === global.POINTS) each(1, 1, ([point]) => drawing.point(...point));
  else if (kind === global.LINES) each(2, 2, (ends) => outline('chain', ends));
  else if (kind === global.TRIANGLES) each(3, 3, polygon);
  else if (kind === global.TRIANGLE_STRIP) each(3, 1, polygon);
  else if (kind === global.QUADS) each(4, 4, polygon);
  else if (kind === global.QUAD_STRIP) each(4, 2, ([a, b, c, d]) => polygon([a, b, d, c]));
  else if (all.length > 2 && (mode === 'close' || !style.strokes || rings.length > 1)) outline('polygon', ...rings);
  else outline('chain', all);
  path = {kind: undefined, rings: [[]], spline: []};
}

/** @type {Record<string, Function>} */
export const drawing = {
  circle: (x, y, d) => oval(boxOf(style.ellipseMode === 'corners' ? 'corner' : style.ellipseMode, +x, +y, +d, +d)),
  ellipse: (x, y, w, h = w) => oval(boxOf(style.ellipseMode, +x, +y, +w, +h)),
  arc(x, y, w, h, start, stop, mode) {
    const turn = 2 * Math.PI;
    const sweep = (((toRadians(stop - start) % turn) + turn) % turn) || turn;
    const box = boxOf(style.ellipseMode, +x, +y, +w, +h);
    const points = rim(box, toRadians(start), toRadians(start) + sweep);
    const isOpen = style.strokes && (mode === undefined || mode === 'open');
    outline(isOpen ? 'chain' : 'polygon', isOpen || mode === 'chord' || mode === 'open' ? points : points.concat([box]));
  },
  point(...args) {
    const [x, y] = spreadOut(args);
    if (style.strokes) oval([+x, +y, style.weight / 2, style.weight / 2], 0);
  },
  rect: (x, y, w, h = w) => rectangle(style.rectMode, x, y, w, h),
  square: (x, y, size) => rectangle(style.rectMode, x, y, size, size),
  line: (...n) => outline('chain', pairs(n.length === 6 ? [n[0], n[1], n[3], n[4]] : [n[0], n[1], n[2], n[3]])),
  triangle: (...n) => outline('polygon', pairs(n.slice(0, 6))),
  quad: (...n) => outline('polygon', pairs(n.slice(0, 8))),
  bezier: (...n) => outline('chain', curve(maths.bezierPoint, pairs(n))),
  curve: (...n) => outline('chain', curve(maths.curvePoint, pairs(n))),
  image: (picture, x, y, w, h) => (w === undefined ? lack('image() with no width and height') : rectangle(style.imageMode, x, y, w, h)),
  text: (words, x, y) => keep('text', [...placed([+x, +y]), String(words).slice(0, 60)]),

  beginShape: (kind) => void (path = {kind, rings: [[]], spline: []}),
  vertex: (x, y) => void ring().push([+x, +y]),
  curveVertex: (x, y) => void path.spline.push([+x, +y]),
  splineVertex: (x, y) => void ring().push([+x, +y]),
  bezierVertex(...n) {
    if (n.length < 6) lack('p5 2’s bezierVertex(x, y)');
    ring().push(...(n.length < 6 ? pairs(n) : curve(maths.bezierPoint, ring().slice(-1).concat(pairs(n))).slice(1)));
  },
  quadraticVertex(cx, cy, x, y) {
    const [fromX, fromY] = ring()[ring().length - 1];
    drawing.bezierVertex((fromX + 2 * cx) / 3, (fromY + 2 * cy) / 3, (x + 2 * cx) / 3, (y + 2 * cy) / 3, x, y);
  },
  beginContour: () => void path.rings.push([]),
  endShape,

  applyMatrix: (...n) => void applyMatrix(...(n.length === 1 ? n[0] : n)),
  resetMatrix: () => void (style.matrix = [1, 0, 0, 1, 0, 0]),
  translate: (...args) => void applyMatrix(1, 0, 0, 1, +spreadOut(args)[0], +spreadOut(args)[1]),
  rotate(angle) {
    const [cos, sin] = [maths.cos(angle), maths.sin(angle)];
    applyMatrix(cos, sin, -sin, cos, 0, 0);
  },
  scale(...args) {
    const [x, y = x] = spreadOut(args);
    applyMatrix(x, 0, 0, y, 0, 0);
  },
  shearX: (angle) => void applyMatrix(1, 0, maths.tan(angle), 1, 0, 0),
  shearY: (angle) => void applyMatrix(1, maths.tan(angle), 0, 1, 0, 0),
  push: () => void saved.push(Object.assign({}, style)),
  pop: () => void (style = saved.pop() || style),

  background() {
    drawn = [];
    backdrop = backdrop && [];
  },
  clear: () => drawing.background(),
  stroke: () => void (style.strokes = true),
  noStroke: () => void (style.strokes = false),
  strokeWeight: (weight) => void (style.weight = Number(weight) || 0),
  textSize: (size = style.textSize) => (style.textSize = size),
  textWidth: (words) => 0.55 * style.textSize * String(words).length,
  textAscent: () => 0.8 * style.textSize,
  textDescent: () => 0.2 * style.textSize,
};
for (const name of ['rectMode', 'ellipseMode', 'imageMode'])
  drawing[name] = (mode) => void (/^(corners?|center|radius)$/.test(mode) && (style[name] = mode));

/** Ends a frame, or setup(). @returns {Drawn[]} All that is on the canvas. */
export function takeDrawn() {
  const all = (backdrop || []).concat(drawn);
  backdrop = backdrop || drawn;
  drawn = [];
  numbersDrawn = 0;
  saved = [];
  drawing.resetMatrix();
  return all;
}
