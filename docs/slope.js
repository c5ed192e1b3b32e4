let x = 120, y = 30, vx = 2, vy = 9;
function setup() { createCanvas(400, 300); }
function draw() {
  x += vx;
  y += vy;
  const gap = 0.6 * (x - 50) - 0.8 * (y - 80);
  if (vy > 0 && gap < 10) vy = -vy;
  line(50, 80, 290, 260);
  circle(x, y, 20);
}
