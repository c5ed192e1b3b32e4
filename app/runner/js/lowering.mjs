// Qt's engine knows ES2016. These rules write later syntax in terms of that, and of `$carom`, which is in runtime.mjs.
import {Refusal, isFunction, isPath, lineOf, startWith, walk, wrap} from './syntax.mjs';
import {restProperty} from './runtime.mjs';

/** @typedef {import('./syntax.mjs').Node} Node */
/** @typedef {import('./syntax.mjs').Rewriter} Rewriter */

/** @param {string} what @param {Node} node @returns {never} */
function refuse(what, node) {
  throw new Refusal(`${what} is not supported`, lineOf(node));
}

/** @param {Node} key @returns {string} */
const nameOf = (key) => (key.type === 'PrivateIdentifier' ? `$private_${key.name}` : key.type === 'Identifier' ? key.name : String(key.value));

/** Each field becomes a method where it stands, which the constructor calls. @param {Rewriter} code @param {Node} node @returns {string} */
function lowerClass(code, node) {
  const members = node.body.body;
  const isField = (member) => member.type !== 'MethodDefinition';
  const isStatic = (member) => member.static || member.type === 'StaticBlock';
  const calls = members.filter((member) => isField(member) && !isStatic(member)).map((field) => `this.$field${field.start}()`);
  const constructor = members.find((member) => member.kind === 'constructor');
  if (calls.length > 0 && !constructor) {
    const own = `constructor(...all) {${node.superClass ? 'super(...all);' : ''} ${calls.join()};}`;
    wrap(node.body, (text) => '{' + own + text.slice(1));
  } else if (calls.length > 0 && !node.superClass) {
    startWith(constructor.value, calls.join() + ';');
  } else if (calls.length > 0) {
    walk(constructor.value, (inner) => {
      if (inner.type === 'CallExpression' && inner.callee.type === 'Super') wrap(inner, (text) => `(${text}, ${calls.join()}, this)`);
      return !inner.type.startsWith('Class');
    });
  }
  const statics = JSON.stringify(members.filter((member) => isField(member) && isStatic(member)).map((field) => `$field${field.start}`));
  const text = code.inner(node);
  if (statics === '[]') return text;
  return node.type === 'ClassDeclaration' && node.id ? `${text} $carom.statics(${node.id.name}, ${statics});` : `$carom.statics(${text}, ${statics})`;
}

/** @param {Rewriter} code @param {Node} node @returns {string} */
function lowerField(code, node) {
  const key = node.computed ? code.write(node.key, node) : JSON.stringify(nameOf(node.key));
  const value = node.value ? code.gap(node.key.end, node.value.start) + code.write(node.value, node) : 'undefined';
  return `${node.static ? 'static ' : ''}$field${node.start}() {$carom.field(this, ${key}, ${value});}`;
}

/** As a list of objects, in which spread ones and written ones take turns. @param {Rewriter} code @param {Node} node @returns {string | undefined} */
function lowerSpread(code, node) {
  if (!node.properties.some((property) => property.type === 'SpreadElement')) return undefined;
  let text = '';
  let at = node.start;
  for (const property of node.properties) {
    text += code.gap(at, property.start);
    text += property.type === 'SpreadElement' ? `}, ${code.write(property.argument, property)}, {` : code.write(property, node) + ',';
    at = property.end;
  }
  return `$carom.spread({${text}${code.gap(at, node.end)}})`;
}

/**
 * Qt 6.8 gives the same argument to every parameter that is a pattern, and no Qt takes one after `...`. So those but
 * the first are taken apart in the body, and later defaults, which may use their names, follow them there.
 * @param {Rewriter} code @param {Node} node
 */
function lowerParameters(code, node) {
  let hasPattern = false;
  let opening = '';
  for (const param of node.params) {
    const target = param.left || param.argument || param;
    const isPattern = target.type !== 'Identifier';
    const given = `$argument${target.start}`;
    if ((isPattern && (hasPattern || param.argument)) || (opening && param.right)) {
      const value = param.right ? `${given} === undefined ? (${code.write(param.right, param)}) : ${given}` : given;
      opening += `var ${code.write(target, node)} = ${value};`;
      wrap(target, () => given);
      if (param.right) wrap(param.right, () => 'undefined');
    }
    hasPattern = hasPattern || isPattern;
  }
  if (opening) startWith(node, opening);
}

/** The body becomes a generator, which yields what it awaits. @param {Rewriter} code @param {Node} node @returns {string | undefined} */
function lowerAsync(code, node) {
  if (node.expression && !node.hasBlock) startWith(node, '');
  if (!node.async) return undefined;
  if (node.generator) refuse('An async generator', node);
  walk(node.body, (inner) => (inner.type === 'Super' ? refuse('“super” in an async method', inner) : !inner.type.startsWith('Class')));
  const head = code.inner(node, node.start, node.body.start).replace(/^async\b/, '');
  const body = code.write(node.body, node);
  return `${head}{return $carom.run(function* () ${body}, this, ${node.type === 'ArrowFunctionExpression' ? '[]' : 'arguments'});}`;
}

/** @param {Rewriter} code @param {Node} node @returns {string | undefined} */
function lowerAsyncMethod(code, node) {
  const isMethod = node.type === 'MethodDefinition' || node.method;
  return isMethod && node.value.async ? code.inner(node).replace(/\basync\b/, '') : undefined;
}

/** @param {Rewriter} code @param {Node} node @returns {string | undefined} */
function lowerLogicalAssignment(code, node) {
  if (!['||=', '&&=', '??='].includes(node.operator)) return undefined;
  const {left, right} = node;
  const assign = (place) => `(${place} ${node.operator.slice(0, 2)} (${place} = ${code.gap(left.end, right.start)}${code.write(right, node)}))`;
  if (isPath(left)) return assign(code.write(left, node));
  const key = left.computed ? code.write(left.property, left) : JSON.stringify(nameOf(left.property));
  return `(($owner, $key) => ${assign('$owner[$key]')})(${code.write(left.object, left)}, ${key})`;
}

/** The engine's own `?.` loses `this`, and does not always stop the whole chain. @param {Rewriter} code @param {Node} chain @returns {string} */
function lowerChain(code, chain) {
  const held = '$carom.held';
  const self = '$carom.self';
  const link = (node, keepsOwner = false) => {
    const isCall = node.type === 'CallExpression';
    if (!isCall && node.type !== 'MemberExpression') return {tests: '', value: code.write(node, chain)};
    const first = isCall ? node.callee : node.object;
    const isMethod = isCall && node.optional && first.type === 'MemberExpression' && first.object.type !== 'Super';
    let {tests, value} = link(first, isMethod);
    if (node.optional) {
      tests += `(${held} = ${value}) == null ? undefined : `;
      value = held;
    }
    if (keepsOwner) value = `(${self} = ${value})`;
    if (!isCall) {
      const key = node.computed ? `[${code.write(node.property, node)}]` : '.' + nameOf(node.property);
      return {tests, value: value + code.gap(first.end, node.property.start) + key};
    }
    const list = code.inner(node, first.end).replace('?.', node.optional ? '' : '?.');
    return {tests, value: isMethod ? `${value}.bind(${self})${list}` : value + list};
  };
  const {tests, value} = link(chain.expression);
  return `(${tests}${value})`;
}

/** @param {Rewriter} code @param {Node} node @returns {string | undefined} */
function lowerLiteral(code, node) {
  if (node.bigint) refuse('BigInt', node);
  if (node.regex && (/[^gimuy]/.test(node.regex.flags) || /\(\?<|\\p\{/.test(node.regex.pattern)))
    refuse('A regular expression with the flag s or d, a named group, a look-behind or \\p', node);
  return typeof node.value === 'number' ? node.raw.replace(/_/g, '') : undefined;
}

/** @param {Rewriter} code */
export function lower(code) {
  const by = (rule) => (node, parent) => rule(code, node, parent);
  const blank = (node) => code.gap(node.start, node.end) + ';';
  Object.assign(code.rules, {
    ClassDeclaration: by(lowerClass),
    ClassExpression: by(lowerClass),
    PropertyDefinition: by(lowerField),
    StaticBlock: (node) => code.inner(node).replace('static', `static $field${node.start}()`),
    PrivateIdentifier: (node, parent) => (parent.operator === 'in' ? JSON.stringify(nameOf(node)) : nameOf(node)),
    ObjectExpression: by(lowerSpread),
    RestElement: (node, parent) => {
      if (parent.type !== 'ObjectPattern') return undefined;
      const taken = parent.properties.slice(0, -1).map((own) => (own.computed ? refuse('A computed key before “...”', own) : nameOf(own.key)));
      return `${JSON.stringify(restProperty(taken))}: ${code.write(node.argument, node)}`;
    },
    FunctionDeclaration: by(lowerAsync),
    FunctionExpression: by(lowerAsync),
    ArrowFunctionExpression: by(lowerAsync),
    MethodDefinition: by(lowerAsyncMethod),
    Property: by(lowerAsyncMethod),
    // The engine's tail calls lose lines from the stack, and skip the assignment in `return a.b = f()`.
    ReturnStatement: (node) => (node.argument ? `{const $result = (${code.write(node.argument, node)}); return $result;}${code.gap(node.argument.end, node.end)}` : undefined),
    AwaitExpression: (node) => `(yield (${code.inner(node, node.start + 'await'.length)}))`,
    AssignmentExpression: by(lowerLogicalAssignment),
    ChainExpression: by(lowerChain),
    CatchClause: (node) => (node.param ? undefined : code.inner(node).replace('catch', 'catch ($thrown)')),
    Literal: by(lowerLiteral),
    ForOfStatement: (node) => (node.await ? refuse('“for await”', node) : undefined),
    ImportExpression: (node) => refuse('import()', node),
    // All of a sketch's files are one script, so what one exports is there for the next under the same name.
    ImportDeclaration: (node) => {
      const renames = node.specifiers.some((one) => one.type === 'ImportNamespaceSpecifier' || (one.imported && one.imported.name !== one.local.name));
      return renames && node.source.value !== 'p5' ? refuse('Importing under another name', node) : blank(node);
    },
    ExportAllDeclaration: blank,
    ExportNamedDeclaration: (node) => (node.declaration ? code.gap(node.start, node.declaration.start) + code.write(node.declaration, node) : blank(node)),
    ExportDefaultDeclaration: (node) => {
      const text = code.gap(node.start, node.declaration.start) + code.write(node.declaration, node);
      return node.declaration.id ? text : `module.exports = ${text};`;
    },
  });
  walk(code.tree, (node) => void (isFunction(node) && lowerParameters(code, node)));
}
