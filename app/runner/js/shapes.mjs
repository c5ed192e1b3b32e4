// The shapes that an audited function is given, under every name that people use for their parts.
import './library.mjs';
import {Vector} from './p5_vector.mjs';
import {define} from './runtime.mjs';

/** So that a call which hands over a shape for a number is told from a wrong function. @param {string} hint @returns {string} */
function refuseAsNumber(hint) {
  if (hint !== 'string') throw new TypeError('a whole shape or point was used as a number');
  return JSON.stringify(this);
}

/** A p5 vector that can also be read as [x, y]. */
class Corner extends Vector {
  get 0() { return this.x; }
  get 1() { return this.y; }
  get length() { return 2; }
  [Symbol.iterator]() { return [this.x, this.y].values(); }
}
Corner.prototype[Symbol.toPrimitive] = refuseAsNumber;

/** @typedef {Record<string, (numbers: number[]) => unknown>} Parts By name, how to work each out. */

/** @param {Parts} parts Several names may have spaces between them. @returns {Parts} */
function spelt(parts) {
  return Object.fromEntries(Object.entries(parts).flatMap(([names, part]) => names.split(' ').map((name) => [name, part])));
}

const number = (i) => (n) => n[i];
const corner = (i) => (n) => new Corner(n[2 * i], n[2 * i + 1]);
function corners(n) {
  const list = [];
  for (let i = 0; i < n.length; i += 2) list.push(new Corner(n[i], n[i + 1]));
  return list;
}
const positions = 'pos position location loc origin';
const ofOutline = {'points vertices verts pts corners': corners, coordinates: (n) => n.slice()};

/** @type {Record<string, Parts>} By the names of `--as`. */
const partsOf = {
  point: spelt({x: number(0), y: number(1), [positions]: corner(0)}),
  segment: spelt({'x1 ax': number(0), 'y1 ay': number(1), 'x2 bx': number(2), 'y2 by': number(3), 'a A p1 v1 start from': corner(0), 'b B p2 v2 end to': corner(1), points: corners}),
  circle: spelt({'x cx centerX': number(0), 'y cy centerY': number(1), 'r R rad radius': number(2), 'd diam diameter size': (n) => 2 * n[2], [`c center centre ${positions}`]: corner(0)}),
  rect: spelt({
    'x left x1 minX xMin': number(0), 'y top y1 minY yMin': number(1), 'w width': number(2), 'h height': number(3),
    'right x2 maxX xMax': (n) => n[0] + n[2], 'bottom y2 maxY yMax': (n) => n[1] + n[3],
    'cx centerX centerx': (n) => n[0] + n[2] / 2, 'cy centerY centery': (n) => n[1] + n[3] / 2, 'hw halfWidth': (n) => n[2] / 2, 'hh halfHeight': (n) => n[3] / 2,
    [`corner min topLeft ${positions}`]: corner(0), 'max bottomRight': (n) => new Corner(n[0] + n[2], n[1] + n[3]),
    'center centre': (n) => new Corner(n[0] + n[2] / 2, n[1] + n[3] / 2), 'size dim': corner(1), 'half halfSize extents': (n) => new Corner(n[2] / 2, n[3] / 2),
  }),
  triangle: spelt(Object.assign({x1: number(0), y1: number(1), x2: number(2), y2: number(3), x3: number(4), y3: number(5), 'a A p1 v1': corner(0), 'b B p2 v2': corner(1), 'c C p3 v3': corner(2)}, ofOutline)),
  polygon: spelt(ofOutline),
};
const ofMove = spelt({'dx vx': number(0), 'dy vy': number(1), 'v vel velocity': corner(0)});

/** Names for one part share its value. @param {object} shape @param {Parts} parts @param {number[]} numbers @param {string[]} names @returns {any} */
function withParts(shape, parts, numbers, names = Object.keys(parts)) {
  let [part, value] = [null, null];
  for (let i = 0; i < names.length; ++i) {
    if (parts[names[i]] !== part) value = (part = parts[names[i]])(numbers);
    shape[names[i]] = value;
  }
  return shape;
}

/** It can also be read as an array, or a point as a vector. @param {string} kind @param {number[]} numbers @param {number[]} move @returns {any} */
export function wholeShape(kind, numbers, move = []) {
  const shape = kind === 'point' ? new Corner(numbers[0], numbers[1]) : kind === 'circle' || kind === 'rect' ? numbers.slice() : corners(numbers);
  if (kind !== 'point') shape[Symbol.toPrimitive] = refuseAsNumber;
  // A loop over the keys of a point or of a list should meet only its own.
  if (kind === 'point') define(shape, withParts({}, partsOf.point, numbers, positions.split(' ')));
  else if (kind === 'polygon') define(shape, withParts({}, partsOf.polygon, numbers));
  else withParts(shape, partsOf[kind], numbers);
  return move.length > 0 ? withParts(shape, ofMove, move) : shape;
}

/**
 * Most calls only name some of a shape's parts, and those alone are far quicker to make.
 * @param {string} kind @param {string} letter @param {string} call
 * @returns {((numbers: number[]) => object) | null} Null where the call needs the whole shape.
 */
export function partialMaker(kind, letter, call) {
  const names = (call.match(new RegExp(`\\b${letter}\\b(\\.\\w+\\(?)?`, 'g')) || []).map((use) => use.slice(2));
  return names.every((name) => Object.keys(partsOf[kind]).includes(name)) ? (numbers) => withParts({}, partsOf[kind], numbers, names) : null;
}

/** The shape's parts on an object of the user's class, but for those that the class works out itself. @param {object} shape @param {object} prototype @returns {object} */
export function asInstance(shape, prototype) {
  const instance = Object.create(prototype);
  for (const name of Object.getOwnPropertyNames(shape)) if (!(name in prototype)) instance[name] = shape[name];
  return instance;
}

/** @param {object} shape @param {(name: string, known: boolean) => void} heard Told of each part that is read. @returns {object} */
export function watched(shape, heard) {
  return new Proxy(shape, {
    get(target, name) {
      if (typeof name === 'string' && /^\D/.test(name) && name !== 'length' && typeof target[name] !== 'function') heard(name, name in target);
      return target[name];
    },
  });
}
