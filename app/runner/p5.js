// Enough of p5.js for a sketch to load: its mathematics works, and all that would draw, load or listen does nothing.
// The value of this script is what script.cpp needs.
(function (global) {
  'use strict';

  const mostLines = 40;
  const longestLine = 300;
  /** @type {string[]} */
  let printed = [];
  /** Radians to the unit that angleMode() has chosen. */
  let angleUnit = 1;
  let randomState = 1;

  /** Takes any call and any property, so that createCanvas(…).parent(…) is harmless too. As a number it is 0. */
  const nothing = new Proxy(function () {}, {
    get: (target, name) => (name === Symbol.toPrimitive || name === 'valueOf' || name === 'toString' ? () => 0 : nothing),
    set: () => true,
    apply: () => nothing,
    construct: () => nothing,
  });

  /** @param {unknown} value @returns {string} */
  function describe(value) {
    if (value === nothing) return '(a p5 object)';
    if (typeof value !== 'object' || value === null || value instanceof Vector || value instanceof Error) return String(value);
    try {
      return JSON.stringify(value);
    } catch (circular) {
      return String(value);
    }
  }

  /** @param {...unknown} values */
  function print(...values) {
    if (printed.length < mostLines) printed.push(values.map(describe).join(' ').slice(0, longestLine));
  }

  /** Seeded, so that an audit can be repeated. @returns {number} From 0 up to 1. */
  function uniform() {
    randomState = (randomState * 48271) % 2147483647;
    return (randomState - 1) / 2147483646;
  }

  /**
   * A vector, an array, or up to three numbers.
   * @param {any[]} args @param {number} missing What a component that is left out counts as. @returns {number[]}
   */
  function components(args, missing) {
    const first = args[0];
    const given = Array.isArray(first) ? first : typeof first === 'object' ? [first.x, first.y, first.z] : args;
    return [0, 1, 2].map((i) => (given[i] === undefined ? missing : given[i]));
  }

  /** One number scales every component. @param {any[]} args @returns {number[]} */
  function factors(args) {
    return args.length === 1 && typeof args[0] === 'number' ? [args[0], args[0], args[0]] : components(args, 1);
  }

  class Vector {
    /** @param {number} [x] @param {number} [y] @param {number} [z] */
    constructor(x, y, z) {
      this.x = x || 0;
      this.y = y || 0;
      this.z = z || 0;
    }
    /** @param {number} x @param {number} y @param {number} z @returns {Vector} */
    assign(x, y, z) {
      this.x = x;
      this.y = y;
      this.z = z;
      return this;
    }
    /** @param {number[]} v @param {(own: number, other: number) => number} operation @returns {Vector} */
    combine(v, operation) { return this.assign(operation(this.x, v[0]), operation(this.y, v[1]), operation(this.z, v[2])); }
    set(...args) { return this.combine(components(args, 0), (a, b) => b); }
    copy() { return new Vector().assign(this.x, this.y, this.z); }
    add(...args) { return this.combine(components(args, 0), (a, b) => a + b); }
    sub(...args) { return this.combine(components(args, 0), (a, b) => a - b); }
    rem(...args) { return this.combine(factors(args), (a, b) => (b === 0 ? a : a % b)); }
    // As in p5, a factor that is not finite, or a divisor of zero, leaves the vector as it is.
    mult(...args) { return factors(args).every(Number.isFinite) ? this.combine(factors(args), (a, b) => a * b) : this; }
    div(...args) {
      const by = factors(args);
      return by[0] === 0 || by[1] === 0 ? this : this.combine(by, (a, b) => (b === 0 ? a : a / b));
    }
    magSq() { return this.dot(this); }
    mag() { return Math.sqrt(this.magSq()); }
    dot(...args) {
      const v = components(args, 0);
      return this.x * v[0] + this.y * v[1] + this.z * v[2];
    }
    cross(other) {
      const v = components([other], 0);
      return new Vector(this.y * v[2] - this.z * v[1], this.z * v[0] - this.x * v[2], this.x * v[1] - this.y * v[0]);
    }
    dist(other) { return this.copy().sub(other).mag(); }
    normalize() { return this.mult(1 / this.mag()); }
    setMag(size) { return this.normalize().mult(size); }
    limit(most) { return this.mag() > most ? this.setMag(most) : this; }
    heading() { return Math.atan2(this.y, this.x) / angleUnit; }
    setHeading(angle) { return this.assign(this.mag() * Math.cos(angle * angleUnit), this.mag() * Math.sin(angle * angleUnit), this.z); }
    rotate(angle) { return this.setHeading(this.heading() + angle); }
    angleBetween(other) {
      const normal = this.cross(other);
      if (this.magSq() * other.magSq() === 0) return NaN;
      return (Math.atan2(normal.mag(), this.dot(other)) * (normal.z < 0 ? -1 : 1)) / angleUnit;
    }
    lerp(...args) {
      const share = args.pop();
      return this.combine(components(args, 0), (a, b) => a + (b - a) * share);
    }
    reflect(normal) {
      const unit = normal.copy().normalize();
      return this.sub(unit.mult(2 * this.dot(unit)));
    }
    array() { return [this.x, this.y, this.z]; }
    equals(...args) { return components(args, 0).every((value, i) => value === this.array()[i]); }
    toString() { return `p5.Vector Object : [${this.array().join(', ')}]`; }
  }

  // p5.Vector.add(a, b) leaves a alone, and puts the result in a third vector if there is one.
  for (const name of ['add', 'sub', 'rem', 'mult', 'div', 'setMag', 'limit', 'rotate', 'reflect'])
    Vector[name] = (v, by, target) => (target ? target.set(v) : new Vector().set(v))[name](by);
  for (const name of ['copy', 'normalize', 'lerp', 'mag', 'magSq', 'dot', 'cross', 'dist', 'heading', 'angleBetween', 'array', 'equals'])
    Vector[name] = (v, ...rest) => new Vector().set(v)[name](...rest);
  Vector.fromAngle = (angle, size = 1) => new Vector(size * Math.cos(angle), size * Math.sin(angle));
  Vector.random2D = () => Vector.fromAngle(2 * Math.PI * uniform());

  /** @param {number} value @param {number} low @param {number} high @returns {number} */
  const constrain = (value, low, high) => Math.max(Math.min(value, high), low);

  /** @type {Record<string, Function>} */
  const helpers = {
    constrain,
    print,
    createVector: (x, y, z) => new Vector(x, y, z),
    dist: (...n) => (n.length === 6 ? Math.hypot(n[3] - n[0], n[4] - n[1], n[5] - n[2]) : Math.hypot(n[2] - n[0], n[3] - n[1])),
    mag: (x, y) => Math.hypot(x, y),
    sq: (x) => x * x,
    min: (...n) => Math.min(...(Array.isArray(n[0]) ? n[0] : n)),
    max: (...n) => Math.max(...(Array.isArray(n[0]) ? n[0] : n)),
    round: (x, decimals = 0) => Math.round(x * Math.pow(10, decimals)) / Math.pow(10, decimals),
    fract: (x) => x - Math.floor(x),
    lerp: (from, to, share) => from + (to - from) * share,
    norm: (x, from, to) => (x - from) / (to - from),
    map: (x, from, to, newFrom, newTo, within) => {
      const mapped = newFrom + ((x - from) / (to - from)) * (newTo - newFrom);
      return within ? constrain(mapped, Math.min(newFrom, newTo), Math.max(newFrom, newTo)) : mapped;
    },
    angleMode: (mode) => { angleUnit = mode === 'degrees' ? Math.PI / 180 : 1; },
    radians: (degrees) => (degrees * Math.PI) / 180,
    degrees: (radians) => (radians * 180) / Math.PI,
    random: (a = 1, b) => {
      if (Array.isArray(a)) return a[Math.floor(uniform() * a.length)];
      return b === undefined ? uniform() * a : a + uniform() * (b - a);
    },
    int: (x) => Math.trunc(Number(x)),
    float: (x) => parseFloat(x),
    str: (x) => String(x),
    boolean: (x) => x === 'true' || (typeof x !== 'string' && Boolean(x)),
    nf: (x, left, right) => (right === undefined ? String(x) : Number(x).toFixed(right)),
    append: (list, item) => list.push(item) && list,
    createCanvas: (width, height) => Object.assign(global, {width, height}) && nothing,
  };
  for (const name of ['abs', 'ceil', 'exp', 'floor', 'log', 'pow', 'sqrt']) helpers[name] = Math[name];
  for (const name of ['sin', 'cos', 'tan']) helpers[name] = (angle) => Math[name](angle * angleUnit);
  for (const name of ['asin', 'acos', 'atan', 'atan2']) helpers[name] = (...n) => Math[name](...n) / angleUnit;
  for (const name of ['noise', 'randomGaussian', 'millis', 'frameRate', 'second', 'minute', 'hour', 'textWidth']) helpers[name] = () => 0;
  helpers.keyIsDown = () => false;

  const harmless = `alert alpha applyMatrix arc background beginContour beginShape bezier bezierVertex blendMode blue box
    brightness circle clear color colorMode createA createButton createCapture createCheckbox createColorPicker createDiv
    createElement createGraphics createImage createImg createInput createP createRadio createSelect createSlider createSpan
    cursor curve curveVertex describe document drawingContext ellipse ellipseMode endContour endShape erase fill filter
    fullscreen get green hue image imageMode lerpColor line loadFont loadImage loadJSON loadPixels loadSound loadStrings
    loadTable loop module noCanvas noCursor noErase noFill noLoop noSmooth noStroke noTint noiseDetail noiseSeed
    pixelDensity point pop push quad quadraticVertex randomSeed rect rectMode red redraw resetMatrix resizeCanvas rotate
    saturation save saveCanvas scale select set setInterval setTimeout shearX shearY smooth sphere square stroke strokeCap
    strokeJoin strokeWeight text textAlign textFont textLeading textSize textStyle textWrap tint translate triangle
    updatePixels vertex`;
  const constants = `ADD ALT ARROW BACKSPACE BASELINE BEVEL BLEND BOLD BOTTOM CENTER CHORD CLOSE CONTROL CORNER CORNERS CROSS
    DEGREES DELETE DOWN_ARROW ENTER ESCAPE HAND HSB HSL ITALIC LEFT LEFT_ARROW LINES MITER MOVE MULTIPLY NORMAL OPEN P2D
    PIE POINTS PROJECT QUADS RADIANS RADIUS RETURN RGB RIGHT RIGHT_ARROW ROUND SHIFT SQUARE TAB TOP TRIANGLES TRIANGLE_FAN
    TRIANGLE_STRIP UP_ARROW WEBGL`;
  for (const name of harmless.split(/\s+/)) global[name] = nothing;
  for (const name of constants.split(/\s+/)) global[name] = name.toLowerCase();
    Math.random = uniform;

  /** What browsers have and this engine may lack. @param {object} owner @param {Record<string, Function>} methods */
  function supply(owner, methods) {
    for (const [name, value] of Object.entries(methods))
      if (!(name in owner)) Object.defineProperty(owner, name, {value, writable: true, configurable: true});
  }
  supply(Array.prototype, {
    at(index) { return this[index < 0 ? this.length + index : index]; },
    flat(depth = 1) { return depth < 1 ? this.slice() : [].concat(...this.map((item) => (Array.isArray(item) ? item.flat(depth - 1) : item))); },
    flatMap(change) { return this.map(change).flat(); },
    findLast(holds) { return this.filter(holds).pop(); },
    toReversed() { return this.slice().reverse(); },
    toSorted(order) { return this.slice().sort(order); },
  });
  supply(Object, {fromEntries: (entries) => Object.assign({}, ...Array.from(entries, ([key, value]) => ({[key]: value})))});


  Object.assign(global, helpers, {
    window: global, globalThis: global, p5: Object.assign(function () {}, {Vector, prototype: global}),
    console: {log: print, info: print, warn: print, error: print, debug: print, table: print},
    PI: Math.PI, HALF_PI: Math.PI / 2, QUARTER_PI: Math.PI / 4, TWO_PI: 2 * Math.PI, TAU: 2 * Math.PI,
    width: 100, height: 100, windowWidth: 800, windowHeight: 600, displayWidth: 800, displayHeight: 600,
    mouseX: 0, mouseY: 0, pmouseX: 0, pmouseY: 0, mouseIsPressed: false, mouseButton: 0,
    key: '', keyCode: 0, keyIsPressed: false, frameCount: 0, deltaTime: 1000 / 60,
  });
  const builtIn = new Set(Object.values(helpers).concat([nothing]));

  return {
    /**
     * Runs the sketch's preload() and setup(), which may set what the function needs.
     * @param {Function | null} test @param {...(Function | null)} starters
     * @returns {((...args: unknown[]) => boolean | string | {thrown: unknown}) | null} Calls the function, and gives
     *   its verdict, or in words what it returned instead, or what it threw. Null where the sketch has no such function.
     */
    prepare(test, ...starters) {
      if (!test || builtIn.has(test)) return null;
      for (const start of starters) {
        try {
          if (start) start();
        } catch (thrown) {
          print(`${start.name}(): ${thrown}`);
        }
      }
            // A function of two objects would read NaN from its numbers, and be told only that it misses every hit.
      if (test.length === 2 && !('x' in Number.prototype))
        Object.defineProperty(Number.prototype, 'x', {
          get() { throw new TypeError('a number has no x: each shape comes as plain numbers, not as an object'); },
        });
      return (...args) => {
        try {
          const result = test.apply(global, args);
          return typeof result === 'boolean' ? result : typeof result === 'string' ? `"${result}"` : describe(result);
        } catch (thrown) {
          return {thrown};
        }
      };
    },

    /** @param {...number} numbers @returns {Vector[]} */
    vertices(...numbers) {
      const list = [];
      for (let i = 0; i < numbers.length; i += 2) list.push(new Vector(numbers[i], numbers[i + 1]));
      return list;
    },

    /** @returns {string[]} */
    takePrinted() {
      const lines = printed;
      printed = [];
      return lines;
    },
  };
})(this);
