// For stepping: code is rewritten to note each value that it assigns, tests or returns.
import {describe} from './console.mjs';
import {listener, numberOf} from './p5_drawing.mjs';
import {Vector} from './p5_vector.mjs';
import {runtime} from './runtime.mjs';
import {isFunction, isPath, lineOf, startWith, walk, wrap} from './syntax.mjs';

/** @typedef {import('./syntax.mjs').Node} Node */
/** @typedef {{owner: number, key: string}} Place An object's property; "*" for all of it, and owner 0 for a variable. */
/** @typedef {{line: number, name: string, grows?: boolean, onlyVectors?: boolean, offset?: number}} Site It `grows` where the new value builds on the old. */
/**
 * @typedef {object} Note
 * @property {number} line @property {string} name @property {string} text @property {number} frame
 * @property {number[]} numbers One for a number, and two for a point or a vector.
 * @property {'position' | 'velocity'} [changes] Of the ball.
 */

const mostNotes = 50000;
const changesVector = /^(add|sub|mult|div|rem|set|normalize|limit|setMag|setHeading|rotate|lerp|slerp|reflect)$/;
/** @type {Site[]} */
const sites = [];
/** @type {Array<{note: Note, grows: boolean, target: Place[], read: Place[]}>} */
let kept = [];
/** @type {number | null} Null while nothing is noted. */
let frame = null;

/** @param {any} value @returns {number[]} */
function numbersIn(value) {
  if (typeof value !== 'object' || value === null) return typeof value === 'number' ? [value] : [];
  const pair = Array.isArray(value) ? value : [value.x, value.y];
  return pair.length === 2 && pair.every((part) => typeof part === 'number') ? pair.slice() : [];
}

/** @param {[unknown, unknown, unknown]} found Its owner, its key and its value. @returns {Place[]} */
function placesOf([owner, key, value]) {
  return [{owner: numberOf(owner), key: String(key)}].concat(numbersIn(value).length === 2 ? [{owner: numberOf(value), key: '*'}] : []);
}

/** @param {number} index @param {unknown} value @param {() => Array<[unknown, unknown, unknown]>} [paths] The target, and then what was read. @returns {unknown} The value. */
runtime.note = (index, value, paths) => {
  const site = sites[index];
  if (frame === null || kept.length >= mostNotes || (site.onlyVectors && !(value instanceof Vector))) return value;
  const [now, resumed] = [site.offset ? value + site.offset : value, frame];
  // A getter of the user's may run here, and is no step.
  frame = null;
  try {
    const numbers = site.name === '' ? [] : numbersIn(now);
    const text = site.name === '' ? '' : typeof now === 'string' ? `"${now}"` : describe(now);
    const entry = {note: {line: site.line, name: site.name, text: text.slice(0, 60), numbers, frame: resumed}, grows: site.grows, target: [], read: []};
    kept.push(entry);
    const places = paths ? paths().map(placesOf) : [[]];
    Object.assign(entry, {target: places[0], read: places.slice(1).flat()});
  } catch (unread) {
    // A path in a branch that was not taken may lead nowhere.
  }
  frame = resumed;
  return value;
};

/** @param {Node} pattern @returns {Node[]} The names and paths that it gives values to. */
function targetsOf(pattern) {
  if (isPath(pattern)) return [pattern];
  const parts = pattern.elements || pattern.properties || [pattern.left || pattern.argument || pattern.value];
  return parts.filter(Boolean).flatMap(targetsOf);
}

/** @param {Node} node @returns {Node[]} The whole paths in it, but for those of functions that it calls. */
function pathsIn(node) {
  const paths = [];
  walk(node, (inner, parent) => {
    if (isFunction(inner) || (inner === parent.property && !parent.computed) || inner === parent.key) return false;
    if (!isPath(inner) || (inner === parent.callee && inner.type === 'MemberExpression')) return true;
    if (inner !== parent.callee) paths.push(inner);
    return false;
  });
  return paths;
}

/** @param {import('./syntax.mjs').Rewriter} code */
export function addTracing(code) {
  const source = (path) => code.typed(path).replace(/#/g, '$$private_');
  const place = (path) => {
    if (path.type !== 'MemberExpression') return `[0, "${source(path)}", ${source(path)}]`;
    return `[${source(path.object)}, ${path.computed ? source(path.property) : `"${source(path.property)}"`}, ${source(path)}]`;
  };
  const noting = (node, site, paths = []) => {
    const index = sites.push(Object.assign({line: lineOf(node)}, site)) - 1;
    return (value) => `$carom.note(${index}, (${value})${paths.length > 0 ? `, () => [${paths.map(place).join()}]` : ''})`;
  };
  const noteNow = (target) => noting(target, {name: code.typed(target)}, [target])(source(target));
  const noteAll = (patterns) => patterns.flatMap(targetsOf).map(noteNow);
  const noteChange = (node, target, from, grows, more) =>
    noting(node, Object.assign({name: code.typed(target), grows}, more), isPath(target) ? [target].concat(grows ? from.flatMap(pathsIn) : []) : []);
  const isPlain = (value) => value && !isFunction(value) && value.type !== 'ClassExpression';

  walk(code.tree, (node, parent) => {
    if (isFunction(node) && (node.expression || node.params.length > 0)) {
      startWith(node, noteAll(node.params).join() + ';');
      if (node.expression) wrap(node.body, noting(node.body, {name: 'return'}));
    } else if (node.type === 'VariableDeclarator' && isPlain(node.init)) {
      if (isPath(node.id)) wrap(node.init, noting(node.id, {name: node.id.name}));
      else wrap(node, (text) => `${text}, $noted${node.start} = [${noteAll([node.id]).join()}]`);
    } else if (node.type === 'AssignmentExpression' && node.left.type.endsWith('Pattern')) {
      wrap(node, (text) => `[${text}, ${noteAll([node.left]).join()}][0]`);
    } else if (node.type === 'AssignmentExpression' && isPlain(node.right)) {
      const usesOld = pathsIn(node.right).some((path) => code.typed(path) === code.typed(node.left));
      wrap(node, noteChange(node, node.left, [node.right], node.operator === '+=' || node.operator === '-=' || usesOld));
    } else if (node.type === 'UpdateExpression') {
      wrap(node, noteChange(node, node.argument, [], true, {offset: node.prefix ? 0 : node.operator === '++' ? 1 : -1}));
    } else if (node.type === 'ReturnStatement' && node.argument) {
      wrap(node.argument, noting(node, {name: 'return'}));
    } else if (node.type === 'ExpressionStatement' && node.expression.type === 'CallExpression') {
      let first = node.expression;
      while (first.callee.type === 'MemberExpression' && first.callee.object.type === 'CallExpression') first = first.callee.object;
      const {object, property} = first.callee;
      const changes = object && isPath(object) && changesVector.test(property.name);
      const after = changes ? noteChange(node, object, first.arguments, property.name === 'add', {onlyVectors: true})(source(object)) : '0';
      wrap(node.expression, (text) => `${noting(node, {name: ''})('0')}, ${text}, ${after}`);
    } else if (node.type === 'ForOfStatement' || node.type === 'ForInStatement') {
      wrap(node.body, (text) => `{${noteAll([node.left.declarations ? node.left.declarations[0].id : node.left]).join()}; ${text}}`);
    }
    if (node === parent.test && parent.type.endsWith('Statement')) wrap(node, noting(node, {name: '?'}));
    if (node === parent.discriminant) wrap(node, noting(node, {name: code.typed(node)}));
  });
}

/** @type {Array<{onCanvas: number[], given: number[]}>} Of the frame being noted. */
let circles = [];

/** @param {number} number The frame's, or 0 for a call. */
export function noteFrame(number) {
  frame = number;
  circles = [];
  listener.circle = (onCanvas, given) => circles.push({onCanvas, given});
}

/** @param {Place[]} these @param {Place[]} those @returns {boolean} */
const overlap = (these, those) => these.some((a) => those.some((b) => a.owner === b.owner && (a.key === b.key || a.key === '*' || b.key === '*')));

/**
 * The position is whatever grows, and comes to hold the ball's centre. The velocity is whatever it grows by.
 * @param {number[]} center On the canvas, in the last frame.
 */
function markChanges(center) {
  const circle = circles.find(({onCanvas}) => onCanvas[0] === center[0] && onCanvas[1] === center[1]);
  const coordinates = center.concat(circle ? circle.given : []);
  const holding = kept.filter(({note}) => note.numbers.length > 0 && note.numbers.every((part) => coordinates.includes(part))).flatMap(({target}) => target);
  const moves = kept.filter(({grows, target}) => grows && overlap(target, holding));
  const distinct = (places) => Array.from(new Map(places.map((one) => [`${one.owner} ${one.key}`, one])).values());
  const position = distinct(moves.flatMap(({target}) => target));
  const velocity = distinct(moves.flatMap(({read}) => read));
  for (const {note, target} of kept) note.changes = overlap(target, position) ? 'position' : overlap(target, velocity) ? 'velocity' : undefined;
}

/** @param {number[]} [ball] @returns {{notes: Note[], cutShort: boolean}} */
export function takeNotes(ball) {
  frame = null;
  if (ball) markChanges(ball);
  const taken = {notes: kept.map(({note}) => note), cutShort: kept.length >= mostNotes};
  kept = [];
  return taken;
}
