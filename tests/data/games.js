// Games for judge_test.cpp. Each begins at a line of four slashes, with its name. One that is wrong also has the kind
// and the frame of its first fault, worked out from its numbers. All get what comes before the first.
const between = (low, high) => random(low, high) * random([-1, 1]);
const newBall = (r = random(5, 16), fast = 6) =>
  ({x: random(60, 340), y: random(40, 120), vx: between(1.5, fast), vy: between(1.5, fast), r});
const show = (b) => circle(b.x, b.y, 2 * b.r);
const move = (b, g = 0) => { b.vy += g; b.x += b.vx; b.y += b.vy; };
function keepIn(b, e = 1, floor = true) {
  if (b.x < b.r) { b.x = b.r; b.vx = abs(b.vx) * e; }
  if (b.x > width - b.r) { b.x = width - b.r; b.vx = -abs(b.vx) * e; }
  if (b.y < b.r) { b.y = b.r; b.vy = abs(b.vy) * e; }
  if (floor && b.y > height - b.r) { b.y = height - b.r; b.vy = -abs(b.vy) * e; }
}
function offPoint(b, x, y, reach, e = 1, wx = 0, wy = 0) {
  const d = dist(b.x, b.y, x, y);
  if (d >= reach || d === 0) return false;
  const nx = (b.x - x) / d, ny = (b.y - y) / d, k = (b.vx - wx) * nx + (b.vy - wy) * ny;
  b.x = x + nx * reach; b.y = y + ny * reach;
  if (k < 0) { b.vx -= (1 + e) * k * nx; b.vy -= (1 + e) * k * ny; }
  return true;
}
function offLine(b, x1, y1, x2, y2, e = 1, spin = 0) {
  const t = constrain(((b.x - x1) * (x2 - x1) + (b.y - y1) * (y2 - y1)) / sq(dist(x1, y1, x2, y2)), 0, 1);
  const x = lerp(x1, x2, t), y = lerp(y1, y2, t);
  return offPoint(b, x, y, b.r, e, -spin * (y - 150), spin * (x - 200));
}
const offBox = (b, x, y, w, h, e) => offPoint(b, constrain(b.x, x, x + w), constrain(b.y, y, y + h), b.r, e);
function offEachOther(balls, e = 1) {
  balls.forEach((a, i) => balls.slice(i + 1).forEach((b) => {
    const d = dist(a.x, a.y, b.x, b.y), over = a.r + b.r - d;
    if (over <= 0) return;
    const nx = (a.x - b.x) / d, ny = (a.y - b.y) / d, share = sq(b.r) / (sq(a.r) + sq(b.r));
    const k = min(0, (a.vx - b.vx) * nx + (a.vy - b.vy) * ny) * (1 + e);
    a.x += nx * over / 2; a.y += ny * over / 2; b.x -= nx * over / 2; b.y -= ny * over / 2;
    a.vx -= k * share * nx; a.vy -= k * share * ny; b.vx += k * (1 - share) * nx; b.vy += k * (1 - share) * ny;
  }));
}
const rack = (count, fast) => Array.from({length: count}, (none, i) => ({...newBall(random(8, 14), fast), x: 40 + 45 * (i % 8), y: 40 + 45 * floor(i / 8)}));
function setup() { createCanvas(400, 300); }

//// flips
const b = newBall();
function draw() {
  move(b);
  if (b.x < b.r || b.x > width - b.r) b.vx *= -1;
  if (b.y < b.r || b.y > height - b.r) b.vy *= -1;
  show(b);
}
//// a-frame-late
const b = newBall();
let late = {};
function draw() {
  if (late.x) b.vx = late.x * abs(b.vx);
  if (late.y) b.vy = late.y * abs(b.vy);
  late = {x: (b.x < b.r) - (b.x > width - b.r), y: (b.y < b.r) - (b.y > height - b.r)};
  move(b); show(b);
}
//// looks-ahead
const b = newBall();
function draw() {
  if (b.x + b.vx < b.r || b.x + b.vx > width - b.r) b.vx *= -1;
  if (b.y + b.vy < b.r || b.y + b.vy > height - b.r) b.vy *= -1;
  move(b); show(b);
}
//// mirrors-the-overshoot
const b = newBall(4, 25);
function draw() {
  move(b);
  for (const [p, v, far] of [['x', 'vx', width], ['y', 'vy', height]]) {
    const wall = constrain(b[p], b.r, far - b.r);
    if (wall !== b[p]) { b[p] = 2 * wall - b[p]; b[v] *= -1; }
  }
  show(b);
}
//// fast-and-small
const b = newBall(2, 22);
function draw() { move(b); show(b); keepIn(b); }
//// comes-to-rest
const b = newBall(), g = random(0.1, 0.9), e = random(0.3, 0.9);
function draw() { move(b, g); keepIn(b, e); show(b); }
//// drawn-before-it-is-put-back
const b = newBall(), g = random(0.1, 0.9), e = random(0.3, 0.9);
function draw() { move(b, g); show(b); keepIn(b, e); }
//// drag
const b = newBall(12, 14), keeps = random(0.96, 0.998);
function draw() { b.vx *= keeps; b.vy *= keeps; move(b, 0.3); keepIn(b, 0.9); show(b); }
//// rough-floor
const b = newBall();
function draw() {
  move(b, 0.4);
  if (b.y > height - b.r) b.vx *= 0.7;
  keepIn(b, 0.8); show(b);
}
//// wind
const b = newBall();
function draw() { b.vx += 0.3 * (noise(frameCount / 60) - 0.5); move(b, 0.2); keepIn(b, 0.9); show(b); }
//// whole-pixels
const b = newBall(10), g = random([0, 0.2]);
function draw() { move(b, g); keepIn(b, 0.9); circle(floor(b.x), floor(b.y), 20); }
//// vectors-made-anew
let position = createVector(200, 100), velocity = p5.Vector.random2D().mult(5);
function draw() {
  position = p5.Vector.add(position, velocity);
  if (position.x < 9 || position.x > width - 9) velocity = createVector(-velocity.x, velocity.y);
  if (position.y < 9 || position.y > height - 9) velocity = createVector(velocity.x, -velocity.y);
  push(); translate(position.x, position.y); rotate(frameCount / 9);
  circle(0, 0, 18); circle(4, 0, 4); line(0, 0, 9, 0);
  pop();
}
//// wraps
const b = newBall(8, 9);
function draw() { move(b); b.x = (b.x + width) % width; b.y = (b.y + height) % height; show(b); }
//// wraps-sideways-and-bounces
const b = newBall();
function draw() {
  move(b, 0.3);
  if (b.x > width + b.r) b.x = -b.r;
  if (b.x < -b.r) b.x = width + b.r;
  if (b.y > height - b.r) { b.y = height - b.r; b.vy *= -0.95; }
  show(b);
}
//// trail
const b = newBall(), history = [];
function draw() {
  move(b); keepIn(b);
  history.push({x: b.x, y: b.y});
  if (history.length > 15) history.shift();
  history.forEach((p, i) => circle(p.x, p.y, i));
  show(b);
}
//// arrow-and-score
const b = newBall();
function draw() {
  move(b, 0.2); keepIn(b, 0.95);
  rect(0, 0, width, height); text(frameCount, 200, 150);
  for (let x = 50; x < width; x += 50) line(x, 0, x, height);
  show(b); line(b.x, b.y, b.x + 5 * b.vx, b.y + 5 * b.vy);
}
//// drawn-border
const b = newBall();
function draw() {
  move(b);
  if (b.x < 20 + b.r || b.x > 380 - b.r) b.vx *= -1;
  if (b.y < 20 + b.r || b.y > 280 - b.r) b.vy *= -1;
  rect(20, 20, 360, 260); show(b);
}
//// pong
let b = {...newBall(6), x: 200}, left = 150, right = 150;
function draw() {
  move(b);
  if (b.y < b.r || b.y > height - b.r) b.vy *= -1;
  left += constrain(b.y - left, -3, 3); right += constrain(b.y - right, -4, 4);
  for (const [x, y, way] of [[25, left, 1], [375, right, -1]]) {
    if (b.vx * way < 0 && abs(b.x - x) < 5 + b.r && abs(b.y - y) < 30) { b.vx = way * min(1.08 * abs(b.vx), 10); b.vy = (b.y - y) / 6; }
    rectMode(CENTER); rect(x, y, 10, 60);
  }
  if (b.x < -20 || b.x > width + 20) b = {...newBall(6), x: 200};
  for (let y = 0; y < height; y += 20) line(200, y, 200, y + 10);
  circle(200, 150, 60); show(b);
}
//// squash-with-a-pause
let b = newBall(7), wait = 0;
function draw() {
  if (wait-- <= 0) move(b);
  keepIn(b, 1, false);
  if (b.vy > 0 && b.y + b.r > 270 && b.y < 280 && abs(b.x - mouseX) < 60) b.vy *= -1;
  if (b.y > height + 30) { b = newBall(7); wait = 25; }
  rect(mouseX - 60, 270, 120, 10); show(b);
}
//// breakout
let b = {...newBall(6, 5), y: 200}, paddle = 200;
const bricks = Array.from({length: 40}, (none, i) => ({x: 2 + 40 * (i % 10), y: 30 + 18 * floor(i / 10)}));
function draw() {
  for (const brick of bricks) rect(brick.x, brick.y, 36, 14);
  rect(paddle - 35, 280, 70, 8); show(b);
  move(b); keepIn(b, 1, false);
  paddle = lerp(paddle, b.x, 0.15);
  if (b.vy > 0 && b.y + b.r > 280 && b.y < 288 && abs(b.x - paddle) < 35 + b.r) { b.vy *= -1; b.vx = (b.x - paddle) / 7; }
  const hit = bricks.findIndex((k) => abs(b.x - k.x - 18) < 18 + b.r && abs(b.y - k.y - 7) < 7 + b.r);
  if (hit >= 0) { bricks.splice(hit, 1); b.vy *= -1; }
  if (b.y > height + 20) b = {...newBall(6, 5), y: 200};
}
//// breakout-on-a-grid-with-sparks
const b = {...newBall(6, 5), y: 200}, alive = Array(30).fill(true);
let sparks = [];
function draw() {
  move(b); keepIn(b);
  alive.forEach((is, i) => {
    const x = 40 * (i % 10), y = 30 + 20 * floor(i / 10);
    if (is && offBox(b, x, y, 38, 18)) {
      alive[i] = false;
      for (let k = 0; k < 4; ++k) sparks.push({...newBall(2, 4), x: b.x, y: b.y, life: 40});
    }
    if (alive[i]) rect(x, y, 38, 18);
  });
  sparks = sparks.filter((spark) => --spark.life > 0);
  for (const spark of sparks) { move(spark, 0.2); circle(spark.x, spark.y, 4); }
  show(b);
}
//// ramps
const b = newBall(12, 4), e = random(0.4, 1), ramps = [[0, 150, 180, 210], [400, 170, 230, 250]];
function draw() { move(b, 0.15); for (const r of ramps) { offLine(b, ...r, e); line(...r); } keepIn(b, e); show(b); }
//// hills
const b = newBall(12, 3), ground = Array.from({length: 17}, (none, i) => [25 * i, 190 + 100 * noise(i / 3)]);
function draw() {
  move(b, 0.15);
  for (let i = 1; i < ground.length; ++i) offLine(b, ...ground[i - 1], ...ground[i], 0.8);
  keepIn(b);
  beginShape(); for (const p of ground) vertex(...p); vertex(400, 300); vertex(0, 300); endShape(CLOSE);
  show(b);
}
//// plinko
let balls = [];
function draw() {
  if (frameCount % 60 === 1) balls.push({x: random(100, 300), y: 10, vx: 0, vy: 0, r: 6});
  balls = balls.filter((b) => b.y < height + 50);
  for (const b of balls) move(b, 0.1);
  for (let i = 0; i < 45; ++i) {
    const x = 30 + 40 * (i % 9) + 20 * (floor(i / 9) % 2), y = 70 + 40 * floor(i / 9);
    for (const b of balls) offPoint(b, x, y, b.r + 5, 0.6);
    circle(x, y, 10);
  }
  for (const b of balls) { keepIn(b, 0.6, false); show(b); }
}
//// boxes
const b = {...newBall(9), y: 30}, boxes = [[60, 100, 80, 60], [220, 120, 30, 110], [300, 80, 60, 20]];
function draw() { move(b); for (const box of boxes) { offBox(b, ...box); rect(...box); } keepIn(b); show(b); }
//// bowl
const b = {...newBall(10, 4), x: random(150, 250), y: 120}, e = random(0.5, 1);
function draw() {
  move(b, 0.2);
  const out = createVector(b.x - 200, b.y - 150);
  if (out.mag() > 130) {
    out.normalize();
    const k = max(0, b.vx * out.x + b.vy * out.y) * (1 + e);
    Object.assign(b, {x: 200 + 130 * out.x, y: 150 + 130 * out.y, vx: b.vx - k * out.x, vy: b.vy - k * out.y});
  }
  circle(200, 150, 280); show(b);
}
//// spinning-hexagon
const b = {...newBall(12, 3), x: 200, y: 150}, spin = between(0.005, 0.02);
function draw() {
  const corner = (i) => [200 + 135 * cos(spin * frameCount + i * PI / 3), 150 + 135 * sin(spin * frameCount + i * PI / 3)];
  move(b, 0.2);
  beginShape();
  for (let i = 0; i < 6; ++i) { offLine(b, ...corner(i), ...corner(i + 1), 0.85, spin); vertex(...corner(i)); }
  endShape(CLOSE); show(b);
}
//// lift
const b = newBall(10, 3);
function draw() {
  const top = 230 + 30 * sin(frameCount / 20);
  move(b, 0.3);
  offPoint(b, b.x, max(top, b.y + 0.01), b.r, 0.8, 0, 1.5 * cos(frameCount / 20));
  keepIn(b); rect(-20, top, 440, 200); show(b);
}
//// pass-through-each-other
const balls = Array.from({length: 12}, () => newBall());
function draw() { for (const b of balls) { move(b); keepIn(b); show(b); } }
//// gas
const balls = rack(12, 3);
function draw() { balls.forEach((b) => move(b)); offEachOther(balls); for (const b of balls) { keepIn(b); show(b); } }
//// pile
const balls = rack(16, 3);
function draw() { balls.forEach((b) => move(b, 0.2)); offEachOther(balls, 0.5); for (const b of balls) { keepIn(b, 0.5); show(b); } }
//// billiards
const balls = rack(8, 7).map((b, i) => (i > 0 ? {...b, vx: 0, vy: 0, y: random(100, 250)} : b));
function draw() {
  for (const x of [0, 200, 400]) for (const y of [0, 300]) circle(x, y, 36);
  for (const b of balls) { move(b); b.vx *= 0.995; b.vy *= 0.995; }
  offEachOther(balls, 0.95);
  for (const b of balls) { keepIn(b, 0.85); show(b); }
}
//// arrays-of-numbers
const xs = [], ys = [], speeds = [];
function draw() {
  if (frameCount % 20 === 1) { xs.push(random(width)); ys.push(0); speeds.push(random(1, 6)); }
  for (let i = xs.length - 1; i >= 0; --i) if ((ys[i] += speeds[i]) > height) for (const list of [xs, ys, speeds]) list.splice(i, 1);
  xs.forEach((x, i) => { const y = ys[i]; circle(x + 0, y, 12); });
}
//// coins
const b = newBall(10);
let coin = createVector(200, 150);
function draw() {
  move(b); keepIn(b);
  if (dist(b.x, b.y, coin.x, coin.y) < 40) coin = createVector(random(50, 350), random(50, 250));
  circle(coin.x, coin.y, 60);
  if (b.vx > 0) circle(b.x, b.y, 20);
  else ellipse(b.x, b.y, 20, 20);
}
//// orbit-and-pendulum
const b = {x: 320, y: 150, vx: 0, vy: random(1, 2.5), r: 5};
let angle = random(1, 3), turn = 0;
function draw() {
  const pull = createVector(200 - b.x, 150 - b.y);
  pull.setMag(600 / max(pull.magSq(), 100));
  b.vx += pull.x; b.vy += pull.y; move(b); show(b);
  angle += turn -= 0.005 * sin(angle);
  line(60, 20, 60 + 50 * sin(angle), 20 + 50 * cos(angle)); circle(60 + 50 * sin(angle), 20 + 50 * cos(angle), 14);
}
//// random-walk
const b = newBall();
function draw() { b.x += random(-3, 3); b.y += random(-3, 3); keepIn(b); show(b); }
//// fountain
let drops = [];
function draw() {
  if (frameCount % 2) drops.push({x: 200, y: 60, vx: random(-2, 2), vy: random(-3, 0), r: 4, life: 100});
  drops = drops.filter((b) => --b.life > 0);
  for (const b of drops) { move(b, 0.2); if (b.y > 296) { b.y = 296; b.vy *= -0.6; } show(b); }
}
//// attractor
const balls = rack(6, 2);
function draw() {
  circle(200, 150, 40);
  for (const b of balls) {
    const pull = createVector(200 - b.x, 150 - b.y);
    pull.setMag(20 / sq(constrain(pull.mag(), 5, 25)));
    b.vx += pull.x; b.vy += pull.y; move(b); show(b);
  }
}
//// put-back-by-another
const balls = rack(16, 5);
function draw() { for (const b of balls) { offEachOther(balls); move(b); keepIn(b); show(b); } }

//// thin-wall tunnelled 9
// x = 20 + 21 f: 188 in frame 8, and 209 in frame 9, which is wholly past 200 + 3 + 4.
const b = {x: 20, y: 150, vx: 21, vy: 0, r: 4};
function draw() { move(b); offBox(b, 200, 100, 3, 100); keepIn(b); rect(200, 100, 3, 100); show(b); }
//// thin-line tunnelled 8
// y = 20 + 24 f: 188, and then 212.
const b = {x: 200, y: 20, vx: 1, vy: 24, r: 5};
function draw() { move(b); offLine(b, 100, 200, 300, 200); line(100, 200, 300, 200); show(b); }
//// damped-flip stuck 16
// x = 251 + 10 f is 391 in frame 14, 387 in frame 15, still past 385, and so goes back in.
const b = {x: 251, y: 150, vx: 10, vy: 0, r: 15};
function draw() { move(b); if (b.x > width - b.r) b.vx *= -0.4; show(b); }
//// peg-as-a-floor wrong-normal 24
// 20 from the peg's middle, it touches at y = 150 − √(30² − 20²) = 127.6, which y = 38 + 4 f passes in frame 23.
const b = {x: 220, y: 38, vx: 0, vy: 4, r: 10};
function draw() { move(b); if (b.vy > 0 && dist(b.x, b.y, 200, 150) < 30) b.vy *= -1; circle(200, 150, 40); show(b); }
//// sent-straight-back wrong-normal 39
// y = 101 + 5 f passes 290 in frame 38.
const b = {x: 50, y: 101, vx: 4, vy: 5, r: 10};
function draw() { move(b); if (b.y > height - b.r) { b.vx *= -1; b.vy *= -1; } show(b); }
//// swapped-velocities wrong-normal 24
// 12 apart in y, they touch 16 apart in x, and 199 − 8 f is under that in frame 23.
const a = {x: 100, y: 144, vx: 4, vy: 0, r: 10}, b = {x: 299, y: 156, vx: -4, vy: 0, r: 10};
function draw() { move(a); move(b); if (a.vx > 0 && dist(a.x, a.y, b.x, b.y) < 20) [a.vx, b.vx] = [b.vx, a.vx]; show(a); show(b); }
//// speeds-up gained-energy 39
const b = {x: 201, y: 150, vx: 5, vy: 0, r: 10};
function draw() { move(b); keepIn(b, 1.2); show(b); }
//// both-speed-up gained-energy 24
const a = {x: 100, y: 150, vx: 4, vy: 0, r: 10}, b = {x: 299, y: 150, vx: -4, vy: 0, r: 10};
function draw() { move(a); move(b); if (a.vx > 0 && b.x - a.x < 20) { a.vx *= -3; b.vx *= -3; } show(a); show(b); }
//// through-a-paddle-sideways stuck 25
// x = 101 + 4 f reaches the paddle in frame 23, and from then on vy is flipped in every frame.
const b = {x: 101, y: 169, vx: 4, vy: 2, r: 10};
function draw() {
  move(b);
  if (abs(b.x - 260) < 70 && abs(b.y - 215) < 25) b.vy *= -1;
  rect(200, 200, 120, 30); show(b);
}
//// unseen-wall ghost 21
// x = 201 + 5 f passes 300 in frame 20.
const b = {x: 201, y: 150, vx: 5, vy: 1, r: 10};
function draw() { move(b); if (b.x > 300) b.vx *= -1; show(b); }
//// diameter-for-radius ghost 33
// x = 201 + 5 f passes 360 in frame 32, 20 short of the edge.
const b = {x: 201, y: 150, vx: 5, vy: 0, r: 20};
function draw() { move(b); if (b.x > width - 2 * b.r) b.vx *= -1; show(b); }
//// no-radius sunk 62
// The depth is 201 + 3 f + 20 − 400, which is over two steps from frame 62.
const b = {x: 201, y: 150, vx: 3, vy: 0, r: 20};
function draw() { move(b); if (b.x > width) b.vx *= -1; show(b); }
//// throws error 7
const b = newBall();
function draw() { move(b); show(frameCount < 7 ? b : b.next); }
//// not-a-number error 5
const b = newBall();
function draw() { move(b, frameCount < 5 ? 0 : 0 / 0); show(b); }
//// endless error 3
function draw() { while (frameCount === 3); circle(frameCount, 9, 9); }
//// too-much error 4
function draw() { for (let i = 0; i < 1500 * frameCount; ++i) rect(i, 0, 1, 1); }
