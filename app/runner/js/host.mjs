// Answers Carom's requests, which core/sandbox/runner.h describes. main.cpp calls what this exports.
import {describe, takeNews} from './console.mjs';
import {lower} from './lowering.mjs';
import {addProbes, mostArguments} from './probes.mjs';
import {global, runtime} from './runtime.mjs';
import {asInstance, partialMaker, watched, wholeShape} from './shapes.mjs';
import {builtIn, runFrame, seedChance, start} from './sketch.mjs';
import {Refusal, Rewriter} from './syntax.mjs';
import {addTracing, noteFrame, takeNotes} from './tracing.mjs';

/** @typedef {{trouble: string, detail: string, line?: number}} Trouble */

const longestDetail = 200;
/** @type {Array<Record<string, any>>} */
let requests = [];
let lineCount = 0;
/** Evaluates an expression where the code's top-level names can be seen. @type {(expression: string) => any} */
let evaluate = () => undefined;
/** @type {{kinds: string[], prototype: object | null, roots: Record<string, unknown>}} */
const audited = {kinds: [], prototype: null, roots: {}};
/** @type {Map<string, {run: Function, partial: Array<Function | null>}>} */
const compiledCalls = new Map();

/** @param {string} path @returns {any} Undefined where there is no such thing. */
function find(path) {
  try {
    return /^[^\s\d!-#%-/:-@[-^`{-~][^\s!-#%-\-/:-@[-^`{-~]*$/.test(path) ? evaluate(path) : undefined;
  } catch (missing) {
    return undefined;
  }
}

/** @param {string} name @param {Map<string, number>} most @returns {object | Trouble} */
function findFunction(name, most) {
  const path = name.replace('.prototype.', '.').split('.');
  const last = path[path.length - 1];
  const isOwn = (found) => typeof found === 'function' && !builtIn.has(found);
  let found = find(path.join('.'));
  const method = find(`${path.slice(0, -1).join('.')}.prototype.${last}`);
  if (path.length > 1 && isOwn(method) && (name.includes('.prototype.') || !isOwn(found)) && path[0] !== 'p5') {
    found = method;
    audited.prototype = find(`${path.slice(0, -1).join('.')}.prototype`);
  } else if (!isOwn(found)) {
    const exported = global.module.exports;
    found = isOwn(exported) && exported.name === name ? exported : find(`module.exports.${name}`);
    audited.roots[path[0]] = found === exported ? exported : exported[path[0]];
  }
  // An add-on to p5 expects the sketch as `this`.
  if (isOwn(found) && found === global[name]) audited.roots[name] = found.bind(global);
  if (!isOwn(found)) return {trouble: 'no-function', detail: name.slice(0, longestDetail)};
  return {least: found.length, most: Math.max(found.length, most.get(last) || 0), isMethod: audited.prototype !== null};
}

/** @param {{source: string, function?: string, kinds?: string[], seed: number, traced: boolean}} program @returns {object} */
function load(program) {
  const source = program.source.replace(/\r\n?/g, '\n').replace(/^#!/, '//');
  lineCount = source.split('\n').length;
  const code = new Rewriter(source);
  const most = mostArguments(code.tree);
  // First, so that parameters have their values before they are noted.
  lower(code);
  addProbes(code);
  if (program.traced) addTracing(code);
  seedChance(program.seed);
  // In the same script, as names declared with let or const do not outlive it.
  evaluate = global.$runScript(`${code.write(code.tree, code.tree)}\n;(function ($expression) { return eval($expression); })`);
  const known = new Map();
  // A callback may be given anew at any time, so only the way to read it is kept.
  start((name) => (known.get(name) || known.set(name, evaluate(`() => typeof ${name} === 'undefined' ? undefined : ${name}`)).get(name))());
  audited.kinds = program.kinds;
  if (!program.kinds) return {draws: typeof find('draw') === 'function'};
  return 'function' in program ? findFunction(program.function, most) : {least: 0, most: 99};
}

/** @param {any} result @returns {object} */
function resultOf(result) {
  if (result === null) return {value: null};
  const pair = typeof result !== 'object' ? [] : 'x' in result && 'y' in result ? [result.x, result.y] : Array.isArray(result) && result.length === 2 ? result : [];
  if (typeof result === 'boolean' || Number.isFinite(result)) return {value: result};
  if (pair.length === 2 && pair.every(Number.isFinite)) return {value: Array.from(pair)};
  const shown = pair.length === 2 ? `(${pair.map(describe).join(', ')})` : typeof result === 'string' ? `"${result}"` : describe(result);
  return {other: shown.slice(0, longestDetail)};
}

/** @param {string} text @returns {{run: Function, partial: Array<Function | null>}} */
function compile(text) {
  // Below the code's last line, so that an error in the call itself is given none.
  const make = evaluate(`${'\n'.repeat(lineCount + 1)}(asPoint, asCircle, asRect, ${Object.keys(audited.roots).join()}) => (a, b, dx, dy) => (${text}\n)`);
  const makers = ['point', 'circle', 'rect'].map((kind) => (...numbers) => wholeShape(kind, numbers));
  return {run: make(...makers, ...Object.values(audited.roots)), partial: audited.kinds.map((kind, i) => partialMaker(kind, 'ab'[i], text))};
}

/** @param {{call: string, numbers: number[][], watched?: boolean, noted?: boolean}} request @returns {object} */
function call(request) {
  if (!compiledCalls.has(request.call)) compiledCalls.set(request.call, compile(request.call));
  const {run, partial} = compiledCalls.get(request.call);
  const move = request.numbers[2];
  const heard = {read: [], unknown: []};
  const shapes = audited.kinds.map((kind, i) => {
    if (partial[i]) return partial[i](request.numbers[i]);
    const plain = wholeShape(kind, request.numbers[i], i === 0 ? move.map(() => 0) : move);
    const shape = audited.prototype && kind === audited.kinds[0] ? asInstance(plain, audited.prototype) : plain;
    return request.watched ? watched(shape, (name, isKnown) => heard[isKnown ? 'read' : 'unknown'].push(`${'ab'[i]}.${name}`)) : shape;
  });
  if (request.noted) noteFrame(0);
  let answer;
  try {
    answer = resultOf(run(shapes[0], shapes[1], move[0], move[1]));
  } catch (thrown) {
    answer = troubleOf(thrown);
  }
  return request.watched ? Object.assign(answer, {read: Array.from(new Set(heard.read)), unknown: Array.from(new Set(heard.unknown))}) : answer;
}

/** @param {unknown} thrown @returns {Trouble} */
function troubleOf(thrown) {
  if (thrown instanceof Refusal) return {trouble: 'loading', detail: thrown.message, line: thrown.line};
  // The innermost place in the user's own code, which is what was evaluated.
  const place = thrown instanceof Error ? /eval(?: |%20)code:(\d+)/.exec(thrown.stack) : null;
  const line = place && Number(place[1]) <= lineCount ? Number(place[1]) : 0;
  const isRecursion = thrown instanceof RangeError && thrown.message.includes('stack');
  return {trouble: isRecursion ? 'recursion' : 'exception', detail: describe(thrown).slice(0, longestDetail), line};
}

/** @type {Record<string, (request: any) => object>} */
const handlers = {
  load,
  call,
  frame(request) {
    if (request.noted) noteFrame(request.noted);
    const picture = runFrame(request);
    return request.unseen ? {} : picture;
  },
  notes: (request) => takeNotes(request.ball),
};

/** @param {string} line @returns {number} How many requests it holds. */
export function take(line) {
  requests = JSON.parse(line);
  return requests.length;
}

/** @param {number} index @returns {string} */
export function answer(index) {
  runtime.laps.fill(0);
  try {
    return JSON.stringify(handlers[requests[index].do](requests[index]));
  } catch (thrown) {
    return JSON.stringify(troubleOf(thrown));
  }
}

/** @returns {string} The answer for code that was stopped: the loop that had gone round most is the endless one. */
export function timeout() {
  const {laps} = runtime;
  const line = laps.reduce((best, count, i) => (count > (laps[best] || 0) ? i : best), 0);
  return JSON.stringify({trouble: 'timeout', detail: '', line});
}

/** @returns {string} The last line of a reply. */
export function finish() {
  return JSON.stringify(takeNews());
}
