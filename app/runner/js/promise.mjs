// The engine's own promises need Qt's event loop, which the runner does not have. These settle in `settle()`.

/** @type {(() => void)[]} */
let jobs = [];
/** @type {Promise[]} */
let rejected = [];

/** @param {() => void} job */
export function queueMicrotask(job) {
  jobs.push(job);
}

/** Runs all that is waiting. Throws what was rejected with no handler. */
export function settle() {
  while (jobs.length > 0) {
    const now = jobs;
    jobs = [];
    for (const job of now) job();
  }
  const unheard = rejected.find((promise) => !promise.heard);
  rejected = [];
  if (unheard) throw unheard.value;
}

export class Promise {
  /** @param {(resolve: (value: unknown) => void, reject: (reason: unknown) => void) => void} start */
  constructor(start) {
    /** @type {'pending' | 'fulfilled' | 'rejected'} */
    this.status = 'pending';
    /** @type {(() => void)[]} */
    this.waiting = [];
    const finish = (status, value) => {
      Object.assign(this, {status, value});
      if (status === 'rejected') rejected.push(this);
      this.waiting.forEach(queueMicrotask);
    };
    const follow = (work) => {
      let decided = false;
      const once = (decide) => (value) => {
        if (!decided) decide(value);
        decided = true;
      };
      const reject = once((reason) => finish('rejected', reason));
      try {
        work(once((value) => (value && typeof value.then === 'function' ? follow(value.then.bind(value)) : finish('fulfilled', value))), reject);
      } catch (thrown) {
        reject(thrown);
      }
    };
    follow(start);
  }

  /** @param {Function} [fulfilled] @param {Function} [failed] @returns {Promise} */
  then(fulfilled, failed) {
    this.heard = true;
    return new Promise((resolve, reject) => {
      const job = () => {
        const [handler, pass] = this.status === 'fulfilled' ? [fulfilled, resolve] : [failed, reject];
        try {
          if (typeof handler === 'function') resolve(handler(this.value));
          else pass(this.value);
        } catch (thrown) {
          reject(thrown);
        }
      };
      if (this.status === 'pending') this.waiting.push(job);
      else queueMicrotask(job);
    });
  }

  /** @param {Function} failed @returns {Promise} */
  catch(failed) { return this.then(undefined, failed); }
  /** @param {() => unknown} after @returns {Promise} */
  finally(after) { return this.then(after, after).then(() => this); }

  /** @param {unknown} value @returns {Promise} */
  static resolve(value) { return value instanceof Promise ? value : new Promise((resolve) => resolve(value)); }
  /** @param {unknown} reason @returns {Promise} */
  static reject(reason) { return new Promise((resolve, reject) => reject(reason)); }
  /** @param {Iterable<unknown>} all @returns {Promise} */
  static race(all) { return new Promise((resolve, reject) => Array.from(all, (one) => Promise.resolve(one).then(resolve, reject))); }
  /** @param {Iterable<unknown>} all @returns {Promise} */
  static allSettled(all) {
    return Promise.all(Array.from(all, (one) => Promise.resolve(one).then((value) => ({status: 'fulfilled', value}), (reason) => ({status: 'rejected', reason}))));
  }
  /** @param {Iterable<unknown>} all @returns {Promise} */
  static all(all) {
    const list = Array.from(all, Promise.resolve);
    return new Promise((resolve, reject) => {
      let left = list.length;
      if (left === 0) resolve([]);
      for (const one of list) one.then(() => --left === 0 && resolve(list.map((done) => done.value)), reject);
    });
  }
}
