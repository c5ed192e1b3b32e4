// What browsers' JavaScript has, and Qt's engine lacks or gets wrong.
import {queueMicrotask} from './promise.mjs';
import {define, global} from './runtime.mjs';

/** @param {unknown} a @param {unknown} b @returns {number} */
const asText = (a, b) => (String(a) < String(b) ? -1 : String(a) > String(b) ? 1 : 0);

/** Stable, as the standard now asks. @template T @param {T[]} list @param {(a: T, b: T) => number} order @returns {T[]} */
function mergeSorted(list, order) {
  if (list.length < 2) return list;
  const left = mergeSorted(list.slice(0, list.length >> 1), order);
  const right = mergeSorted(list.slice(list.length >> 1), order);
  const merged = [];
  for (let i = 0, j = 0; i < left.length || j < right.length;)
    merged.push(i === left.length || (j < right.length && order(right[j], left[i]) < 0) ? right[j++] : left[i++]);
  return merged;
}

/** @this {ArrayLike<unknown>} @param {number} index @returns {unknown} */
function at(index) {
  const whole = Math.trunc(index) || 0;
  return this[whole < 0 ? this.length + whole : whole];
}

define(Array.prototype, {
  at,
  sort(order = asText) {
    const sorted = mergeSorted(Array.from(this).filter((item) => item !== undefined), order);
    for (let i = 0; i < this.length; ++i) this[i] = sorted[i];
    return this;
  },
  flat(depth = 1) {
    const all = [];
    this.forEach((item) => (Array.isArray(item) && depth > 0 ? item.flat(depth - 1) : [item]).forEach((one) => all.push(one)));
    return all;
  },
  flatMap(change) { return this.map(change).flat(); },
  findLastIndex(holds) {
    let i = this.length - 1;
    while (i >= 0 && !holds(this[i], i, this)) --i;
    return i;
  },
  findLast(holds) { return this[this.findLastIndex(holds)]; },
  toReversed() { return this.slice().reverse(); },
  toSorted(order) { return this.slice().sort(order); },
  toSpliced(...args) {
    const copy = this.slice();
    copy.splice(...args);
    return copy;
  },
  with(index, value) { return this.toSpliced(index, 1, value); },
});

define(Object.getPrototypeOf(Float64Array.prototype), {
  at,
  sort(order = (a, b) => a - b) {
    this.set(mergeSorted(Array.from(this), order));
    return this;
  },
});

define(String.prototype, {
  at,
  trimStart() { return this.replace(/^\s+/, ''); },
  trimEnd() { return this.replace(/\s+$/, ''); },
  replaceAll(old, by) { return this.replace(old instanceof RegExp ? old : new RegExp(String(old).replace(/[^\w\s]/g, '\\$&'), 'g'), by); },
  matchAll(pattern) {
    const own = new RegExp(pattern, 'g' + (pattern.flags || '').replace('g', ''));
    const found = [];
    for (let match = own.exec(this); match; match = own.exec(this)) {
      found.push(match);
      if (match[0] === '') ++own.lastIndex;
    }
    return found.values();
  },
});

define(Object, {
  hasOwn: (owner, key) => Object.prototype.hasOwnProperty.call(owner, key),
  fromEntries(entries) {
    const whole = {};
    for (const entry of entries) whole[entry[0]] = entry[1];
    return whole;
  },
  groupBy(items, keyOf) {
    const groups = {};
    Array.from(items, (item, i) => [keyOf(item, i), item]).forEach(([key, item]) => (groups[key] = groups[key] || []).push(item));
    return groups;
  },
});

const roughCubeRoot = Math.cbrt;
define(Math, {cbrt: (x) => (Math.round(roughCubeRoot(x)) ** 3 === x ? Math.round(roughCubeRoot(x)) : roughCubeRoot(x))});
define(Number.prototype, {toLocaleString() { return String(Number(this.toFixed(3))).replace(/\d+/, (whole) => whole.replace(/(\d)(?=(\d{3})+$)/g, '$1,')); }});

// The engine's own bring it down once a key has been collected.
define(global, {WeakMap: class WeakMap extends Map {}, WeakSet: class WeakSet extends Set {}});

// The engine's loops over these skip an item after each one that is deleted.
for (const {prototype} of [Map, Set]) {
  const {keys: ownKeys, delete: ownDelete} = prototype;
  let deletions = 0;
  const looping = (give) => function* () {
    let keys = Array.from(ownKeys.call(this));
    for (let i = 0, seen = deletions; ; ++i) {
      if (seen !== deletions || keys.length !== this.size) {
        i = keys.slice(0, i).filter((key) => this.has(key)).length;
        keys = Array.from(ownKeys.call(this));
        seen = deletions;
      }
      if (i >= keys.length) return;
      yield give(keys[i], this.get ? this.get(keys[i]) : keys[i]);
    }
  };
  define(prototype, {
    keys: looping((key) => key),
    values: looping((key, value) => value),
    entries: looping((key, value) => [key, value]),
    forEach(visit, self) { for (const [key, value] of this.entries()) visit.call(self, value, key, this); },
    delete(key) { return ++deletions && ownDelete.call(this, key); },
  });
  prototype[Symbol.iterator] = prototype.get ? prototype.entries : prototype.values;
}

/** @param {unknown} value @param {Map<object, object>} copies @returns {unknown} */
function cloned(value, copies) {
  if (typeof value !== 'object' || value === null) return value;
  if (copies.has(value)) return copies.get(value);
  if (value instanceof Map || value instanceof Set) return new value.constructor(cloned(Array.from(value), copies));
  if (ArrayBuffer.isView(value)) return value.slice();
  const copy = Array.isArray(value) ? [] : {};
  copies.set(value, copy);
  for (const key of Object.keys(value)) copy[key] = cloned(value[key], copies);
  return copy;
}

define(global, {queueMicrotask, structuredClone: (value) => cloned(value, new Map())});
