// What is added to all code: the line and the object of each drawing call, and a count of each loop's rounds.
import {isFunction, isPath, lineOf, walk, wrap} from './syntax.mjs';

/** @typedef {import('./syntax.mjs').Node} Node */

const drawingCall = /^(arc|bezier|circle|curve|ellipse|endShape|image|line|point|quad|rect|square|text|triangle)$/;
const loop = /^(For|ForIn|ForOf|While|DoWhile)Statement$/;

/** The `b` of `b.pos.x`, or the `balls[i]` of `balls[i].x`. @param {Node | undefined} node @returns {Node | null} */
function ownerOf(node) {
  if (!node || node.type !== 'MemberExpression' || !isPath(node)) return null;
  let owner = node.object;
  while (owner.type === 'MemberExpression' && !owner.computed) owner = owner.object;
  return owner;
}

/** @param {import('./syntax.mjs').Rewriter} code */
export function addProbes(code) {
  /** @type {Map<Node, Node>} A statement's outermost label, which must stay next to it. */
  const labels = new Map();
  walk(code.tree, (node, parent) => {
    node.mayUseThis = isFunction(node) && node.type !== 'ArrowFunctionExpression' ? parent.kind !== 'constructor' : parent.mayUseThis;
    if (node.type === 'LabeledStatement') labels.set(node.body, labels.get(node) || node);
    if (loop.test(node.type)) {
      wrap(labels.get(node) || node, (text) => `{$carom.laps[${lineOf(node)}] = 0; ${text}}`);
      wrap(node.body, (text) => `{++$carom.laps[${lineOf(node)}]; ${text}}`);
    }
    if (node.type !== 'CallExpression') return;
    const name = node.callee.type === 'MemberExpression' ? node.callee.property.name : node.callee.name;
    if (!drawingCall.test(name)) return;
    const owner = ownerOf(node.arguments[name === 'image' ? 1 : 0]);
    const ownerText = owner && !code.typed(owner).includes('#') ? code.typed(owner) : node.mayUseThis ? 'this' : 'undefined';
    wrap(node, (text) => `($carom.line = ${lineOf(node)}, $carom.owner = ${ownerText}, ${text})`);
  });
}

/** How many arguments each function may be given, by its last name. @param {Node} tree @returns {Map<string, number>} */
export function mostArguments(tree) {
  const most = new Map();
  walk(tree, (node, parent) => {
    if (!isFunction(node)) return;
    let isOpen = node.params.some((param) => param.type === 'RestElement');
    walk(node.body, (inner) => void (isOpen = isOpen || inner.name === 'arguments'));
    const holder = parent.id || parent.key || parent.left || {};
    for (const named of [node.id || {}, holder.property || holder])
      if (named.name) most.set(named.name, Math.max(most.get(named.name) || 0, isOpen ? 99 : node.params.length));
  });
  return most;
}
