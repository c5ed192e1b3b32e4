// p5 put together, with its clock, its pointer and keys, and its frames.
import {lack} from './console.mjs';
import './library.mjs';
import {drawing, takeDrawn} from './p5_drawing.mjs';
import {maths, mixed, uniform} from './p5_maths.mjs';
import {constants, inert, page} from './p5_page.mjs';
import {Vector, createVector} from './p5_vector.mjs';
import {settle} from './promise.mjs';
import {global} from './runtime.mjs';

/** @typedef {{code: number, text: string}} Key As `keyCode` and `key`. */
/** @typedef {{pointer?: [number, number], pressed?: boolean, keys?: Key[]}} Input With no pointer, it is at the middle. */

const frameTime = 1000 / 60;
const epoch = Date.UTC(2025, 0, 1, 12);
let now = 0;
let looping = true;
let redrawWanted = true;
/** @type {import('./p5_drawing.mjs').Drawn[]} */
let picture = [];
/** @type {Key[]} */
let keysDown = [];
/** @type {Map<number, {due: number, every: number | null, run: Function}>} */
const timers = new Map();
let timerCount = 0;
/** @type {Array<[string, Function]>} */
const listeners = [];
/** Looks a name up among the code's own, which may not be the global object's. @type {(name: string) => unknown} */
let lookUp = () => undefined;

/** @param {Function} run @param {number} delay @param {boolean} repeats @returns {number} */
function startTimer(run, delay, repeats) {
  timers.set(++timerCount, {due: now + (delay || 0), every: repeats ? Math.max(delay || 0, 4) : null, run});
  return timerCount;
}

/** @param {number} width @param {number} height @param {string} [renderer] @returns {unknown} */
function resize(width = 100, height = 100, renderer) {
  if (renderer === 'webgl' || renderer === 'webgl2') throw new Error('3D drawing with WEBGL is not supported');
  Object.assign(global, {width, height});
  return inert({width, height, mousePressed: (run) => listeners.push(['mousedown', run]), mouseClicked: (run) => listeners.push(['click', run])});
}

const environment = {
  createVector,
  createCanvas: resize,
  resizeCanvas: (width, height) => resize(width, height),
  millis: () => now,
  frameRate: () => 60,
  noLoop: () => void (looping = false),
  loop: () => void (looping = true),
  isLooping: () => looping,
  redraw: () => void (redrawWanted = true),
  remove: () => void (looping = false),
  keyIsDown: (which) => keysDown.some((key) => key.code === which || key.text === which || `Key${key.text.toUpperCase()}` === which),
  setTimeout: (run, delay, ...args) => startTimer(() => run(...args), delay, false),
  setInterval: (run, delay, ...args) => startTimer(() => run(...args), delay, true),
  clearTimeout: (id) => void timers.delete(id),
  clearInterval: (id) => void timers.delete(id),
  requestAnimationFrame: (run) => startTimer(() => run(now), frameTime / 2, false),
  addEventListener: (type, run) => void listeners.push([type, run]),
  require: (name) => (name === 'p5' ? p5 : lack(`require(“${name}”)`) || inert()),
};
for (const name of ['getFrameRate', 'setFrameRate', 'getTargetFrameRate']) environment[name] = environment.frameRate;
const dateParts = {year: 'FullYear', month: 'Month', day: 'Date', hour: 'Hours', minute: 'Minutes', second: 'Seconds'};
for (const name of Object.keys(dateParts)) environment[name] = () => new Date()[`getUTC${dateParts[name]}`]() + (name === 'month' ? 1 : 0);

/** In instance mode the sketch is handed the global object, which has all that an instance would. @param {Function} [sketch] @returns {object} */
function p5(sketch) {
  if (sketch) sketch(global);
  return global;
}
Object.assign(p5, {Vector, prototype: global});
for (const name of ['Amplitude', 'Color', 'Envelope', 'FFT', 'Image', 'MonoSynth', 'Noise', 'Oscillator', 'PolySynth', 'SinOsc', 'SoundFile']) p5[name] = inert();

/** p5's own functions, so that they are not taken for the user's. @type {Set<Function>} */
export const builtIn = new Set();
const functions = Object.assign({}, maths, drawing, page, environment);
for (const name of Object.keys(functions)) {
  const run = functions[name];
  // People write `new createVector(…)`, which an arrow function would refuse.
  global[name] = /^(create|color$|load)/.test(name) ? function (...args) { return run(...args); } : run;
  builtIn.add(global[name]);
}
const module = {exports: {}};
Object.assign(global, constants, {
  p5, module, exports: module.exports, performance: {now: environment.millis},
  width: 100, height: 100, frameCount: 0, deltaTime: 0,
  mouseX: 0, mouseY: 0, pmouseX: 0, pmouseY: 0, winMouseX: 0, winMouseY: 0, pwinMouseX: 0, pwinMouseY: 0, movedX: 0, movedY: 0,
  mouseIsPressed: false, mouseButton: 0, key: '', keyCode: 0, keyIsPressed: false, isKeyPressed: false,
});
constants.document.addEventListener = environment.addEventListener;

// Chance and the time are the same in every run, so that any frame can be run again.
Math.random = uniform;
const RealDate = Date;
global.Date = Object.assign(function (...args) { return args.length > 0 ? new RealDate(...args) : new RealDate(epoch + now); },
  {now: () => epoch + Math.floor(now), UTC: RealDate.UTC, parse: RealDate.parse, prototype: RealDate.prototype});

/** @param {number} seed */
export function seedChance(seed) {
  maths.randomSeed(mixed(seed));
  maths.noiseSeed(seed);
}

/** @param {string} name @param {...unknown} args @returns {boolean} Whether the sketch has such a function. */
function call(name, ...args) {
  const run = lookUp(name);
  if (typeof run === 'function') run.apply(global, args);
  settle();
  return typeof run === 'function';
}

/** @param {string} type As a browser names it. @param {string[]} callbacks p5's, of which the first that is there is called. @param {object} [details] */
function send(type, callbacks, details) {
  const event = Object.assign({type, preventDefault() {}, clientX: global.mouseX, clientY: global.mouseY}, details);
  callbacks.some((name) => call(name, event));
  for (const [heard, run] of listeners) if (heard === type) run(event);
}

/** @param {Input} input */
function takeInput({pointer = [global.width / 2, global.height / 2], pressed = false, keys = []}) {
  const [x, y] = pointer;
  const [lastX, lastY] = global.frameCount === 0 ? pointer : [global.mouseX, global.mouseY];
  Object.assign(global, {mouseX: x, mouseY: y, winMouseX: x, winMouseY: y, movedX: x - lastX, movedY: y - lastY});
  Object.assign(global, {pmouseX: lastX, pmouseY: lastY, pwinMouseX: lastX, pwinMouseY: lastY});
  if (x !== lastX || y !== lastY) send('mousemove', global.mouseIsPressed ? ['mouseDragged', 'touchMoved'] : ['mouseMoved']);
  if (pressed !== global.mouseIsPressed) {
    Object.assign(global, {mouseIsPressed: pressed, mouseButton: 'left'});
    send(pressed ? 'mousedown' : 'mouseup', pressed ? ['mousePressed', 'touchStarted'] : ['mouseReleased', 'touchEnded']);
    if (!pressed) send('click', ['mouseClicked']);
  }

  const before = keysDown;
  keysDown = keys;
  const tell = (these, others, type, callback) => {
    for (const {code, text} of these.filter((key) => !others.some((other) => other.code === key.code))) {
      Object.assign(global, {key: text, keyCode: code, keyIsPressed: keys.length > 0, isKeyPressed: keys.length > 0});
      const details = {key: text, keyCode: code, which: code, code: text === ' ' ? 'Space' : text.length === 1 ? `Key${text.toUpperCase()}` : text};
      send(type, [callback], details);
      if (type === 'keydown' && text.length === 1) send('keypress', ['keyTyped'], details);
    }
  };
  tell(before, keys, 'keyup', 'keyReleased');
  tell(keys, before, 'keydown', 'keyPressed');
}

function runTimers() {
  for (const [id, timer] of Array.from(timers)) {
    while (timers.has(id) && timer.due <= now + 1e-6) {
      if (timer.every === null) timers.delete(id);
      timer.due += timer.every;
      timer.run();
      settle();
    }
  }
}

/** Runs preload() and setup(). @param {(name: string) => unknown} ownNames */
export function start(ownNames) {
  lookUp = ownNames;
  settle();
  for (const type of ['DOMContentLoaded', 'load']) send(type, [`on${type}`]);
  call('preload');
  call('setup');
  picture = takeDrawn();
}

/** @param {Input} input @returns {{width: number, height: number, drawn: import('./p5_drawing.mjs').Drawn[]}} */
export function runFrame(input) {
  now += frameTime;
  takeInput(input);
  runTimers();
  if (looping || redrawWanted) {
    redrawWanted = false;
    Object.assign(global, {frameCount: global.frameCount + 1, deltaTime: frameTime});
    call('draw');
    picture = takeDrawn();
  }
  return {width: Number(global.width), height: Number(global.height), drawn: picture};
}
