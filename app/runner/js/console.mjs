// What the code prints, and what Carom has to say of it.
import {define, global} from './runtime.mjs';

const mostLines = 40;
const longestLine = 300;
/** @type {string[]} */
let printed = [];
/** @type {Set<string>} */
const lacking = new Set();
let lackingTold = 0;

/** @param {unknown} value @returns {string} */
export function describe(value) {
  if (typeof value === 'function') return '(a function)';
  if (typeof value !== 'object' || value === null || value instanceof Error) return String(value);
  try {
    return Array.isArray(value) || value.toString === Object.prototype.toString ? JSON.stringify(value) : String(value);
  } catch (circular) {
    return '(an object)';
  }
}

/** @param {...unknown} values */
export function print(...values) {
  if (printed.length < mostLines) printed.push(values.map(describe).join(' ').slice(0, longestLine));
}

/** For something that is not supported, and without which the code can go on. @param {string} name */
export function lack(name) {
  if (lacking.size < mostLines) lacking.add(name);
}

/** @returns {{printed: string[], lacking: string[]}} Since the last time. */
export function takeNews() {
  const news = {printed, lacking: Array.from(lacking).slice(lackingTold)};
  printed = [];
  lackingTold = lacking.size;
  return news;
}

const consoleMethods = {assert: (holds, ...values) => holds || print('Assertion failed:', ...values)};
for (const name of ['log', 'info', 'warn', 'error', 'debug', 'table', 'dir', 'trace']) consoleMethods[name] = print;
for (const name of ['clear', 'count', 'group', 'groupEnd', 'time', 'timeEnd']) consoleMethods[name] = () => {};
define(global, {console: consoleMethods});
