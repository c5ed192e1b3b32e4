// p5.Vector, as p5 1.11 has it. Only a vector that createVector() made, or a copy of one, follows angleMode().
import {lack} from './console.mjs';
import {fromRadians, toRadians, uniform} from './p5_maths.mjs';
import {define} from './runtime.mjs';

/** A vector, an array, or up to three numbers. A plain {x, y} is none of these. @param {any} x @param {number} [y] @param {number} [z] @returns {number[]} */
function components(x, y, z) {
  if (x instanceof Vector) return [x.x || 0, x.y || 0, x.z || 0];
  if (Array.isArray(x)) return [x[0] || 0, x[1] || 0, x[2] || 0];
  if (typeof x === 'object' && x !== null) lack('A plain {x, y} as a vector, which p5 does not take either');
  return [x || 0, y || 0, z || 0];
}

/** One number scales every component. @param {any[]} args @returns {number[] | null} Null where any is not finite. */
function factors(args) {
  const given = args[0] instanceof Vector ? args[0].array() : Array.isArray(args[0]) ? args[0] : args;
  if (given.length === 0 || !given.every(Number.isFinite)) return null;
  return given.length === 1 ? [given[0], given[0], given[0]] : [given[0], given[1], given.length > 2 ? given[2] : 1];
}

/** @param {Vector} v @param {number} x @param {number} y @param {number} z @returns {Vector} */
function assign(v, x, y, z) {
  v.x = x;
  v.y = y;
  v.z = z;
  return v;
}

export class Vector {
  /** @param {number} [x] @param {number} [y] @param {number} [z] */
  constructor(x, y, z) {
    assign(this, x || 0, y || 0, z || 0);
  }
  set(x, y, z) { return assign(this, ...components(x, y, z)); }
  copy() { return (this.isPInst ? createVector : plainVector)(this.x, this.y, this.z); }
  add(x, y, z) {
    const v = components(x, y, z);
    return assign(this, this.x + v[0], this.y + v[1], this.z + v[2]);
  }
  sub(x, y, z) {
    const v = components(x, y, z);
    return assign(this, this.x - v[0], this.y - v[1], this.z - v[2]);
  }
  rem(...args) {
    const by = factors(args);
    const left = (own, i) => (by[i] === 0 || (i === 2 && (Array.isArray(args[0]) ? args[0] : args).length === 2) ? own : own % by[i]);
    return by ? assign(this, ...this.array().map(left)) : undefined;
  }
  mult(...args) {
    const by = factors(args);
    return by ? assign(this, this.x * by[0], this.y * by[1], this.z * by[2]) : this;
  }
  div(...args) {
    const by = factors(args);
    if (by && args[0] instanceof Vector && by[2] === 0 && this.z === 0) by[2] = 1;
    return by && !by.includes(0) ? assign(this, this.x / by[0], this.y / by[1], this.z / by[2]) : this;
  }
  magSq() { return this.x * this.x + this.y * this.y + this.z * this.z; }
  mag() { return Math.sqrt(this.magSq()); }
  dot(x, y, z) {
    const v = Array.isArray(x) ? [x, 0, 0] : components(x, y, z);
    return this.x * v[0] + this.y * v[1] + this.z * v[2];
  }
  cross(v) { return this.copy().set(this.y * v.z - this.z * v.y, this.z * v.x - this.x * v.z, this.x * v.y - this.y * v.x); }
  dist(v) { return v.copy().sub(this).mag(); }
  normalize() { return this.mult(1 / this.mag()); }
  setMag(size) { return this.normalize().mult(size); }
  limit(most) { return this.magSq() > most * most ? this.div(this.mag()).mult(most) : this; }
  heading() { return this.isPInst ? fromRadians(Math.atan2(this.y, this.x)) : Math.atan2(this.y, this.x); }
  setHeading(angle) {
    const radians = this.isPInst ? toRadians(angle) : angle;
    return assign(this, this.mag() * Math.cos(radians), this.mag() * Math.sin(radians), this.z);
  }
  rotate(angle) { return this.setHeading(this.heading() + angle); }
  angleBetween(v) {
    if (this.magSq() * v.magSq() === 0) return NaN;
    const normal = this.cross(v);
    const radians = Math.atan2(normal.mag(), this.dot(v)) * (normal.z < 0 ? -1 : 1);
    return this.isPInst ? fromRadians(radians) : radians;
  }
  lerp(x, y, z, share) {
    if (x instanceof Vector) return this.lerp(x.x, x.y, x.z, y);
    return assign(this, this.x + ((x - this.x) * share || 0), this.y + ((y - this.y) * share || 0), this.z + ((z - this.z) * share || 0));
  }
  slerp(v, share) {
    const across = this.cross(v).cross(this).normalize();
    if (across.magSq() === 0) return this.lerp(v, share);
    const angle = share * Math.atan2(this.cross(v).mag(), this.dot(v));
    const size = (1 - share) * this.mag() + share * v.mag();
    return this.normalize().mult(Math.cos(angle)).add(across.mult(Math.sin(angle))).mult(size);
  }
  reflect(normal) {
    const unit = normal.copy().normalize();
    return this.sub(unit.mult(2 * this.dot(unit)));
  }
  clampToZero() { return assign(this, ...this.array().map((part) => (Math.abs(part) <= Number.EPSILON ? 0 : part))); }
  array() { return [this.x || 0, this.y || 0, this.z || 0]; }
  equals(x, y, z) { return components(x, y, z).every((part, i) => part === [this.x, this.y, this.z][i]); }
  toString() { return `p5.Vector Object : [${this.x}, ${this.y}, ${this.z}]`; }
}

class SketchVector extends Vector {}
define(SketchVector.prototype, {isPInst: true});

/** @param {number} [x] @param {number} [y] @param {number} [z] @returns {Vector} */
const plainVector = (x, y, z) => new Vector(x, y, z);
/** @param {number} [x] @param {number} [y] @param {number} [z] @returns {Vector} */
export const createVector = (x, y, z) => new SketchVector(x, y, z);

// p5.Vector.add(a, b) leaves a alone, and puts the result in a further vector if there is one.
const operands = {normalize: 0, add: 1, sub: 1, mult: 1, div: 1, setMag: 1, limit: 1, rotate: 1, reflect: 1, lerp: 2, slerp: 2};
for (const name of Object.keys(operands)) {
  const count = operands[name];
  Vector[name] = (v, ...rest) => (rest[count] ? rest[count].set(v) : v.copy())[name](...rest.slice(0, count));
}
for (const name of ['copy', 'mag', 'magSq', 'dot', 'cross', 'dist', 'heading', 'angleBetween', 'array']) Vector[name] = (v, other) => v[name](other);
Object.assign(Vector, {
  rem: (v, other) => (other instanceof Vector ? v.copy().rem(other) : undefined),
  equals: (v, other) => new Vector().set(v).equals(other),
  fromAngle: (angle, size = 1) => new Vector(size * Math.cos(angle), size * Math.sin(angle)),
  fromAngles: (polar, around, size = 1) =>
    new Vector(size * Math.sin(polar) * Math.sin(around), -size * Math.cos(polar), size * Math.sin(polar) * Math.cos(around)),
  random2D: () => Vector.fromAngle(2 * Math.PI * uniform()),
  random3D: () => Vector.fromAngles(Math.acos(2 * uniform() - 1), 2 * Math.PI * uniform()),
});
