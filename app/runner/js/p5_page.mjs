// The parts of p5 and of a browser that have no geometry: colours, controls, files, sound and the page.
import {lack} from './console.mjs';
import {define, global} from './runtime.mjs';

/**
 * Takes any call and any property, so that createCanvas(…).parent(…) is harmless too. As a number it is 0.
 * @param {Record<string | symbol, unknown>} [own] Members that do work. @returns {any}
 */
export function inert(own = {}) {
  const self = new Proxy(function () {}, {
    get(target, name) {
      if (Object.hasOwn(own, name)) return own[name];
      if (name === Symbol.toPrimitive || name === 'valueOf' || name === 'toString') return () => 0;
      // Else `await` would wait on it for ever.
      return name === 'then' ? undefined : self;
    },
    set: (target, name, value) => Reflect.set(own, name, value),
    apply: () => self,
    construct: () => self,
  });
  return self;
}

/** @param {string} list @returns {string[]} */
const words = (list) => list.trim().split(/\s+/);

/** A control keeps the value that it starts with. @param {unknown} value @returns {any} */
function control(value) {
  const read = (...given) => (given.length > 0 ? (value = given[0]) : value);
  return inert({value: read, checked: read, selected: read, option: (name, own = name) => void (value === undefined && (value = own))});
}

/** @param {...any} parts @returns {any} */
function color(...parts) {
  if (Object(parts[0]) === parts[0] && !Array.isArray(parts[0])) return parts[0];
  const given = (Array.isArray(parts[0]) ? parts[0] : parts).map((part) => Number(part) || 0);
  const [r, g, b, a = 255] = given.length < 3 ? [given[0], given[0], given[0], given[1]] : given;
  return inert({levels: [r, g, b, a]});
}

/** @returns {Record<string, Function>} */
function storage() {
  const kept = new Map();
  return {setItem: (key, value) => void kept.set(key, value), getItem: (key) => (kept.has(key) ? kept.get(key) : null), removeItem: (key) => void kept.delete(key), clear: () => kept.clear()};
}
const stored = storage();

/** @type {Record<string, Function>} */
export const page = {
  color,
  createSlider: (low, high, value = (low + high) / 2) => control(value),
  createCheckbox: (label, value = false) => control(value),
  createInput: (value = '') => control(value),
  createSelect: () => control(undefined),
  createRadio: () => control(undefined),
  selectAll: () => [],
  storeItem: stored.setItem,
  getItem: stored.getItem,
  removeItem: stored.removeItem,
  clearStorage: stored.clear,
  pixelDensity: () => 1,
  displayDensity: () => 1,
  fullscreen: () => false,
  getURL: () => '',
  getURLPath: () => [],
  getURLParams: () => ({}),
};
['red', 'green', 'blue', 'alpha'].forEach((name, i) => (page[name] = (...parts) => color(...parts).levels[i] + 0));

// They change only how things look or sound.
for (const name of words(`alert beginClip bezierDetail blend blendMode brightness clip colorMode copy createA createAudio createColorPicker createDiv
    createElement createImage createImg createP createSpan createWriter cursor curveDetail describe describeElement downloadFile
    endClip endContour erase exitPointerLock fill filter getAudioContext gridOutput hue lerpColor lightness loadFont loadSound noCanvas
    noCursor noErase noFill noSmooth noTint outputVolume paletteLerp removeElements requestPointerLock saturation save saveCanvas
    saveFrames saveGif saveJSON saveJSONArray saveJSONObject saveStrings saveTable select set setMoveThreshold
    setShakeThreshold smooth soundFormats strokeCap strokeJoin textAlign textFont textLeading textOutput textStyle textWeight
    textWrap tint updatePixels userStartAudio writeFile`))
  page[name] = () => inert();

// The code goes on without these, but may then do something else than in a browser.
for (const name of words(`createButton createCapture createFileInput createGraphics createNumberDict createStringDict createVideo curveTightness get httpDo
    httpGet httpPost loadBytes loadImage loadJSON loadPixels loadStrings loadTable loadXML spline textBounds`))
  page[name] = () => lack(`${name}()`) || inert();

for (const name of words(`ambientLight ambientMaterial baseColorShader baseMaterialShader baseNormalShader baseStrokeShader beginGeometry box
    buildGeometry camera clearDepth cone createCamera createFilterShader createFramebuffer createModel createShader cylinder
    debugMode directionalLight ellipsoid emissiveMaterial endGeometry freeGeometry frustum imageLight lightFalloff lights
    linePerspective loadModel loadShader metalness model noDebugMode noLights normal normalMaterial orbitControl ortho panorama
    perspective plane pointLight resetShader rotateX rotateY rotateZ setAttributes setCamera shader shininess specularColor
    specularMaterial sphere spotLight texture textureMode textureWrap torus`))
  page[name] = () => lack('3D drawing with WEBGL') || inert();

/** @type {Record<string, unknown>} */
export const constants = {
  PI: Math.PI, HALF_PI: Math.PI / 2, QUARTER_PI: Math.PI / 4, TWO_PI: 2 * Math.PI, TAU: 2 * Math.PI,
  DEG_TO_RAD: Math.PI / 180, RAD_TO_DEG: 180 / Math.PI, VERSION: '1.11',
  POINTS: 0, LINES: 1, LINE_LOOP: 2, LINE_STRIP: 3, TRIANGLES: 4, TRIANGLE_STRIP: 5, TRIANGLE_FAN: 6,
  BACKSPACE: 8, TAB: 9, ENTER: 13, RETURN: 13, SHIFT: 16, CONTROL: 17, ALT: 18, OPTION: 18, ESCAPE: 27,
  LEFT_ARROW: 37, UP_ARROW: 38, RIGHT_ARROW: 39, DOWN_ARROW: 40, DELETE: 46,
  ARROW: 'default', CROSS: 'crosshair', HAND: 'pointer', BASELINE: 'alphabetic', PROJECT: 'square', SQUARE: 'butt',
  BLEND: 'source-over', REMOVE: 'destination-out', ADD: 'lighter', DARKEST: 'darken', LIGHTEST: 'lighten', REPLACE: 'copy',
  HARD_LIGHT: 'hard-light', SOFT_LIGHT: 'soft-light', DODGE: 'color-dodge', BURN: 'color-burn', BOLDITALIC: 'bold italic',
  CHAR: 'CHAR', WORD: 'WORD', UNSIGNED_BYTE: 'unsigned-byte', UNSIGNED_INT: 'unsigned-int', HALF_FLOAT: 'half-float',
  windowWidth: 800, windowHeight: 600, innerWidth: 800, innerHeight: 600, displayWidth: 800, displayHeight: 600, devicePixelRatio: 1,
  focused: true, webglVersion: 'p2d', deviceOrientation: 'landscape', turnAxis: undefined, touches: [], pixels: [],
};
for (const name of words(`AUDIO AUTO AXES BEVEL BEZIER BLUR BOLD BOTTOM CENTER CHORD CLAMP CLOSE CONTAIN CORNER CORNERS COVER CURVE DEGREES
    DIFFERENCE DILATE ERODE EXCLUSION FALLBACK FILL FLAT FLOAT GRAY GRID HSB HSL IMAGE IMMEDIATE INVERT ITALIC LABEL LANDSCAPE
    LEFT LINEAR MIRROR MITER MOVE MULTIPLY NEAREST NORMAL OPAQUE OPEN OVERLAY P2D PIE PORTRAIT POSTERIZE QUADRATIC QUADS
    QUAD_STRIP RADIANS RADIUS REPEAT RGB RGBA RIGHT ROUND SCREEN SMOOTH STROKE SUBTRACT TESS TEXT TEXTURE THRESHOLD TOP VIDEO
    WAIT WEBGL WEBGL2`))
  constants[name] = name.toLowerCase();
for (const name of ['acceleration', 'pAcceleration', 'rotation', 'pRotation']) for (const axis of 'XYZ') constants[name + axis] = 0;

const canvas = inert({getContext: () => lack('A canvas’s own getContext()') || inert()});
const document = inert({getElementById: () => canvas, querySelector: () => canvas, createElement: () => canvas});
Object.assign(constants, {canvas, document, drawingContext: inert(), navigator: inert(), localStorage: storage()});
define(global, {window: global, self: global});
