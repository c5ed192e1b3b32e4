// p5's mathematics and its helpers for data, as p5 1.11 has them.
import {print} from './console.mjs';

let inDegrees = false;
let randomState = 1;
/** @type {number | null} The second of a pair of Gaussian numbers. */
let spareGaussian = null;
let noiseSalt = 1;
let octaves = 4;
let falloff = 0.5;

/** From and to the unit that angleMode() has chosen. @param {number} angle @returns {number} */
export const toRadians = (angle) => (inDegrees ? angle * (Math.PI / 180) : angle);
/** @param {number} angle @returns {number} */
export const fromRadians = (angle) => (inDegrees ? angle * (180 / Math.PI) : angle);

/** The linear congruential generator of Numerical Recipes, which randomSeed() chooses in p5 too. @returns {number} */
export function uniform() {
  randomState = (1664525 * randomState + 1013904223) % 2 ** 32;
  return randomState / 2 ** 32;
}

/** @param {number} n @returns {number} A well-mixed unsigned integer. */
export function mixed(n) {
  const once = Math.imul(n ^ (n >>> 16), 0x45d9f3b);
  const twice = Math.imul(once ^ (once >>> 16), 0x45d9f3b);
  return (twice ^ (twice >>> 16)) >>> 0;
}

/** @param {number} from @param {number} to @param {number} share @returns {number} */
const lerp = (from, to, share) => share * (to - from) + from;
/** @param {number} value @param {number} low @param {number} high @returns {number} */
const constrain = (value, low, high) => Math.max(Math.min(value, high), low);

/** Random values on a lattice, eased between. @param {number[]} point @returns {number} */
function valueNoise(point, axis = 0, key = noiseSalt) {
  if (axis === point.length) return key / 2 ** 32;
  const cell = Math.floor(point[axis]);
  const side = (offset) => valueNoise(point, axis + 1, mixed(key + mixed(cell + offset + 1)));
  return point[axis] === cell ? side(0) : lerp(side(0), side(1), (1 - Math.cos(Math.PI * (point[axis] - cell))) / 2);
}

/** @param {Function} one @returns {Function} The same for a value or an array of them. */
const forEach = (one) => (value, ...rest) => (Array.isArray(value) ? value.map((item) => one(item, ...rest)) : one(value, ...rest));

const nf = forEach((value, left, right) => {
  const [whole, fraction] = (right === undefined ? String(Math.abs(value)) : Math.abs(value).toFixed(right)).split('.');
  return (value < 0 ? '-' : '') + whole.padStart(left, '0') + (fraction ? '.' + fraction : '');
});

const int = forEach((value, radix = 10) => {
  if (Math.abs(value) === Infinity) return Number(value);
  return typeof value === 'string' ? parseInt(value, radix) : value | 0;
});

/** @type {Record<string, Function>} */
export const maths = {
  constrain,
  lerp,
  print,
  dist: (...n) => (n.length === 4 ? Math.hypot(n[2] - n[0], n[3] - n[1]) : n.length === 6 ? Math.hypot(n[3] - n[0], n[4] - n[1], n[5] - n[2]) : undefined),
  mag: (x, y) => Math.hypot(x, y),
  sq: (x) => x * x,
  min: (...n) => (Array.isArray(n[0]) ? n[0] : n).reduce((a, b) => Math.min(a, b), Infinity),
  max: (...n) => (Array.isArray(n[0]) ? n[0] : n).reduce((a, b) => Math.max(a, b), -Infinity),
  round: (x, decimals) => (decimals ? Math.round(x * 10 ** decimals) / 10 ** decimals : Math.round(x)),
  // By its digits, so that the fraction of 2.3 is 0.3.
  fract: (x) => (x > 0 && /^\d+\.\d+$/.test(x) ? Number(String(x).replace(/^\d+/, '0')) : x - Math.floor(x)),
  norm: (x, from, to) => (x - from) / (to - from),
  map(x, from, to, newFrom, newTo, within) {
    const mapped = lerp(newFrom, newTo, (x - from) / (to - from));
    return within ? constrain(mapped, Math.min(newFrom, newTo), Math.max(newFrom, newTo)) : mapped;
  },
  angleMode(mode) {
    if (mode === 'degrees' || mode === 'radians') inDegrees = mode === 'degrees';
    return inDegrees ? 'degrees' : 'radians';
  },
  radians: (degrees) => degrees * (Math.PI / 180),
  degrees: (radians) => radians * (180 / Math.PI),
  bezierPoint: (a, b, c, d, t) => (1 - t) ** 3 * a + 3 * (1 - t) ** 2 * t * b + 3 * (1 - t) * t * t * c + t ** 3 * d,
  bezierTangent: (a, b, c, d, t) => 3 * ((1 - t) ** 2 * (b - a) + 2 * (1 - t) * t * (c - b) + t * t * (d - c)),
  curvePoint: (a, b, c, d, t) => maths.bezierPoint(b, b + (c - a) / 6, c - (d - b) / 6, c, t),
  curveTangent: (a, b, c, d, t) => maths.bezierTangent(b, b + (c - a) / 6, c - (d - b) / 6, c, t),

  randomSeed(seed) {
    randomState = seed >>> 0;
    spareGaussian = null;
  },
  random(a = 1, b) {
    if (Array.isArray(a)) return a[Math.floor(uniform() * a.length)];
    return b === undefined ? uniform() * a : lerp(Math.min(a, b), Math.max(a, b), uniform());
  },
  // Marsaglia's polar method.
  randomGaussian(mean = 0, deviation = 1) {
    let value = spareGaussian;
    spareGaussian = null;
    while (value === null) {
      const [x, y] = [2 * uniform() - 1, 2 * uniform() - 1];
      const square = x * x + y * y;
      if (square < 1) [value, spareGaussian] = [x, y].map((part) => part * Math.sqrt((-2 * Math.log(square)) / square));
    }
    return value * deviation + mean;
  },
  shuffle(list, inPlace) {
    const own = inPlace ? list : list.slice();
    for (let i = own.length - 1; i > 0; --i) {
      const other = Math.floor(uniform() * (i + 1));
      [own[i], own[other]] = [own[other], own[i]];
    }
    return own;
  },
  noise(x = 0, y = 0, z = 0) {
    let sum = 0;
    for (let i = 0; i < octaves; ++i) sum += 0.5 * falloff ** i * valueNoise([x, y, z].map((part) => Math.abs(part) * 2 ** i));
    return sum;
  },
  noiseSeed: (seed) => void (noiseSalt = seed >>> 0),
  noiseDetail: (count, share = falloff) => void ([octaves, falloff] = [count, share]),

  int,
  nf,
  float: forEach((value) => parseFloat(value)),
  str: forEach((value) => String(value)),
  boolean: forEach((value) => (typeof value === 'string' ? value.toLowerCase() === 'true' : Boolean(value))),
  byte: forEach((value) => (int(value) << 24) >> 24),
  char: forEach((value) => String.fromCharCode(int(value))),
  unchar: forEach((text) => text.charCodeAt(0)),
  hex: forEach((value, digits = 8) => (value >>> 0).toString(16).toUpperCase().padStart(digits, '0').slice(-digits)),
  unhex: forEach((text) => parseInt(text, 16)),
  nfc: forEach((value, right) => nf(value, 1, right).replace(/\d+/, (whole) => whole.replace(/(\d)(?=(\d{3})+$)/g, '$1,'))),
  nfp: forEach((value, ...digits) => (value > 0 ? '+' : '') + nf(value, ...digits)),
  nfs: forEach((value, ...digits) => (value >= 0 ? ' ' : '') + nf(value, ...digits)),
  trim: forEach((text) => text.trim()),
  join: (list, between) => list.join(between),
  split: (text, at) => text.split(at),
  splitTokens: (text, at) => text.split(at ? new RegExp(`[${at.replace(/[\]\\^-]/g, '\\$&')}]`) : /\s/).filter(Boolean),
  match: (text, pattern) => text.match(pattern),
  matchAll: (text, pattern) => Array.from(text.matchAll(pattern)),
  append: (list, item) => list.push(item) && list,
  arrayCopy(source, ...rest) {
    const [from, target, to, count = source.length] = rest.length > 2 ? rest : [0, rest[0], 0, rest[1]];
    target.splice(to, count, ...source.slice(from, from + count));
  },
  concat: (first, second) => first.concat(second),
  reverse: (list) => list.reverse(),
  shorten: (list) => list.splice(-1) && list,
  sort: (list, count = list.length) => list.slice(0, count).sort(typeof list[0] === 'string' ? undefined : (a, b) => a - b).concat(list.slice(count)),
  splice: (list, items, index) => list.splice(index, 0, ...[].concat(items)) && list,
  subset: (list, from, count = list.length) => list.slice(from, from + count),
};
for (const name of ['abs', 'ceil', 'exp', 'floor', 'log', 'pow', 'sqrt']) maths[name] = Math[name];
for (const name of ['sin', 'cos', 'tan']) maths[name] = (angle) => Math[name](toRadians(angle));
for (const name of ['asin', 'acos', 'atan', 'atan2']) maths[name] = (a, b) => fromRadians(Math[name](a, b));
