// The shapes that an audited function is given, under every name that people use for their parts.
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

/** @param {object} shape @param {Record<string, unknown>} parts Several names may have spaces between them. @returns {any} */
function named(shape, parts) {
  for (const names of Object.keys(parts)) for (const name of names.split(' ')) shape[name] = parts[names];
  return shape;
}

/** @param {unknown[]} items What it holds, read as an array. @param {Record<string, unknown>} parts @returns {any} */
function shapeOf(items, parts) {
  const shape = named(items, parts);
  shape[Symbol.toPrimitive] = refuseAsNumber;
  return shape;
}

const positions = 'pos position location loc origin';

/** @type {Record<string, (...numbers: number[]) => any>} By the names of `--as`. */
export const makers = {
  point(x, y) {
    const point = new Corner(x, y);
    define(point, named({}, {[positions]: new Corner(x, y)}));
    return point;
  },
  segment(x1, y1, x2, y2) {
    const [from, to] = [new Corner(x1, y1), new Corner(x2, y2)];
    return shapeOf([from, to], {'x1 ax': x1, 'y1 ay': y1, 'x2 bx': x2, 'y2 by': y2, 'a A p1 v1 start': from, 'b B p2 v2 end': to, from, to, points: [from, to]});
  },
  circle: (x, y, r) =>
    shapeOf([x, y, r], {'x cx centerX': x, 'y cy centerY': y, 'r R rad radius': r, 'd diam diameter size': 2 * r, [`c center centre ${positions}`]: new Corner(x, y)}),
  rect(x, y, w, h) {
    const [low, high] = [new Corner(x, y), new Corner(x + w, y + h)];
    return shapeOf([x, y, w, h], {
      'x left x1 minX xMin': x, 'y top y1 minY yMin': y, 'right x2 maxX xMax': high.x, 'bottom y2 maxY yMax': high.y, 'w width': w, 'h height': h,
      'cx centerX centerx': x + w / 2, 'cy centerY centery': y + h / 2, 'hw halfWidth': w / 2, 'hh halfHeight': h / 2,
      [`corner min topLeft ${positions}`]: low, 'max bottomRight': high, 'center centre': new Corner(x + w / 2, y + h / 2),
      'size dim': new Corner(w, h), 'half halfSize extents': new Corner(w / 2, h / 2),
    });
  },
  triangle(x1, y1, x2, y2, x3, y3) {
    const shape = makers.polygon(x1, y1, x2, y2, x3, y3);
    return named(shape, {x1, y1, x2, y2, x3, y3, 'a A p1 v1': shape[0], 'b B p2 v2': shape[1], 'c C p3 v3': shape[2]});
  },
  polygon(...numbers) {
    const corners = () => Array.from({length: numbers.length / 2}, (none, i) => new Corner(numbers[2 * i], numbers[2 * i + 1]));
    const shape = shapeOf(corners(), {});
    define(shape, named({}, {'points vertices verts pts corners': corners(), coordinates: numbers}));
    return shape;
  },
};

/** @param {object} shape @param {number} dx @param {number} dy */
export function giveMove(shape, dx, dy) {
  named(shape, {'dx vx': dx, 'dy vy': dy, 'v vel velocity': new Corner(dx, dy)});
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
