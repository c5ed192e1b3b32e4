// Reading today's JavaScript, and writing it out again with some nodes replaced. Every line stays where it is.
import {global} from './runtime.mjs';

const {parse} = global.acorn;

/** @typedef {{type: string, start: number, end: number, loc: {start: {line: number}}} & Record<string, any>} Node */
/** @typedef {(node: Node, parent: Node) => string | undefined} Rule Gives a node's new text, if it has one. */

/** Thrown for code that cannot be run at all. */
export class Refusal {
  /** @param {string} message @param {number} line */
  constructor(message, line) {
    this.message = message;
    this.line = line;
  }
}

/** @param {Node} node @returns {number} */
export const lineOf = (node) => node.loc.start.line;

/** @param {Node | null} node @returns {boolean} */
export const isFunction = (node) => node !== null && node.type.includes('Function');

/** @param {Node} node @returns {Node[]} In the order of the source. */
export function childrenOf(node) {
  const children = [];
  for (const key of Object.keys(node))
    for (const child of Array.isArray(node[key]) ? node[key] : [node[key]])
      if (child && typeof child.type === 'string') children.push(child);
  return children.sort((a, b) => a.start - b.start || b.end - a.end);
}

/** @param {Node} node @param {(node: Node, parent: Node) => boolean | void} visit Gives false to skip what is inside. */
export function walk(node, visit, parent = node) {
  if (visit(node, parent) !== false) for (const child of childrenOf(node)) walk(child, visit, node);
}

/** Whether it only names a place, as `this.balls[i].x` does, so that it can be read twice. @param {Node} node @returns {boolean} */
export function isPath(node) {
  if (node.type !== 'MemberExpression') return node.type === 'Identifier' || node.type === 'ThisExpression';
  return isPath(node.object) && (!node.computed || node.property.type === 'Literal' || isPath(node.property));
}

const needsSemicolon = /^(Expression|Return|Throw|Break|Continue|DoWhile)Statement$|^VariableDeclaration$/;

export class Rewriter {
  /** @param {string} source */
  constructor(source) {
    this.source = source;
    /** @type {Record<string, Rule>} By the type of node. */
    this.rules = {};
    try {
      this.tree = parse(source, {ecmaVersion: 'latest', locations: true, allowImportExportEverywhere: true, allowHashBang: true, preserveParens: true});
    } catch (error) {
      if (!error.loc) throw error;
      throw new Refusal(`SyntaxError: ${error.message.replace(/ \(\d+:\d+\)$/, '')}`, error.loc.line);
    }
  }

  /** @param {Node} node @returns {string} As it was typed, on one line. */
  typed(node) {
    return this.source.slice(node.start, node.end).replace(/\s+/g, ' ');
  }

  /** @param {number} from @param {number} to @returns {string} Just the line breaks of that part of the source. */
  gap(from, to) {
    return this.source.slice(from, to).replace(/[^\n]/g, '');
  }

  /** A node's own text around its rewritten children. @param {Node} node @returns {string} */
  inner(node, from = node.start, to = node.end) {
    let text = '';
    let at = from;
    for (const child of childrenOf(node)) {
      if (child.start < at || child.end > to) continue;
      text += this.source.slice(at, child.start) + this.write(child, node);
      at = child.end;
    }
    text += this.source.slice(at, to);
    // Otherwise a next line that now starts with a bracket would continue this one.
    return needsSemicolon.test(node.type) && !node.inLoopHead && this.source[node.end - 1] !== ';' ? text + ';' : text;
  }

  /** @param {Node} node @param {Node} parent @returns {string} */
  write(node, parent) {
    node.inLoopHead = parent.type.startsWith('For') && node !== parent.body;
    const rule = this.rules[node.type];
    const written = rule ? rule(node, parent) : undefined;
    const text = written === undefined ? this.inner(node) : written;
    return [node.wrapped, node.asBlock].reduce((inner, change) => (change ? change(inner) : inner), text);
  }
}

/** Has a node's text changed once it is written. Earlier changes go around later ones. @param {Node} node @param {(text: string) => string} change */
export function wrap(node, change) {
  const outer = node.wrapped || ((text) => text);
  node.wrapped = (text) => outer(change(text));
}

/** Puts code at the start of a function's body, after any "use strict". @param {Node} owner @param {string} code */
export function startWith(owner, code) {
  owner.hasBlock = true;
  // Around all else that is done to the body, which takes it for an expression.
  if (owner.expression) {
    owner.opening = (owner.opening || '') + code;
    return void (owner.body.asBlock = (text) => `{${owner.opening} const $result = (${text}); return $result;}`);
  }
  const directive = owner.body.body.filter((statement) => statement.directive).pop();
  return directive ? wrap(directive, (text) => text + code) : wrap(owner.body, (text) => '{' + code + text.slice(1));
}
