// What rewritten code calls, as `$carom`.
import {Promise} from './promise.mjs';

export const global = globalThis;

/** @param {object} owner @param {Record<string, unknown>} members Added as built-in ones are: no loop lists them. */
export function define(owner, members) {
  for (const name of Object.keys(members)) Object.defineProperty(owner, name, {value: members[name], writable: true, configurable: true});
}

/**
 * Gives every object a property that is a copy of it without some keys, so that a pattern can read its rest.
 * @param {string[]} taken @returns {string} Its name.
 */
export function restProperty(taken) {
  const name = `$rest ${taken.join()}`;
  const get = function () {
    const rest = Object.assign({}, this);
    for (const key of taken) delete rest[key];
    return rest;
  };
  Object.defineProperty(Object.prototype, name, {get, configurable: true});
  return name;
}

export const runtime = {
  /** Of the drawing call that is being made, and the object that it draws. */
  line: 0,
  owner: undefined,
  held: undefined,
  self: undefined,
  /** @type {number[]} By line: the rounds of the loop there, since it was last entered. */
  laps: [],

  /** @param {object} owner @param {string} key @param {unknown} value */
  field(owner, key, value) {
    Object.defineProperty(owner, key, {value, writable: true, configurable: true, enumerable: !String(key).startsWith('$private_')});
  },

  /** @param {Function} type @param {string[]} fields @returns {Function} */
  statics(type, fields) {
    for (const field of fields) type[field]();
    return type;
  },

  /** @param {...unknown} parts Written and spread ones in turn. @returns {object} */
  spread(...parts) {
    const whole = {};
    parts.forEach((part, i) => (i % 2 === 0 ? Object.defineProperties(whole, Object.getOwnPropertyDescriptors(part)) : Object.assign(whole, part)));
    return whole;
  },

  /** Runs an async function's body. @param {GeneratorFunction} body @param {unknown} self @param {unknown[]} args @returns {Promise} */
  run(body, self, args) {
    const steps = body.apply(self, args);
    return new Promise((resolve, reject) => {
      const resume = (how) => (given) => {
        try {
          const {done, value} = steps[how](given);
          if (done) resolve(value);
          else Promise.resolve(value).then(resume('next'), resume('throw'));
        } catch (thrown) {
          reject(thrown);
        }
      };
      resume('next')();
    });
  },
};

define(global, {$carom: runtime, Promise});
