// An ordinary web page, which also runs in any browser. On a cabinet the stick presses the arrow keys, A presses
// Space, and there is a global `cabinet`.
const { cabinet } = window;
const { lives: firstLives } = /** @type {{ lives: number }} */ (cabinet?.options ?? { lives: 3 });

const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector('canvas'));
const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
const { width, height } = canvas;
const BOWL = { y: height - 90, radius: 64, speed: 420 };
const LONGEST_STEP = 0.05;

const held = new Set();
addEventListener('keydown', ({ code }) => held.add(code));
addEventListener('keyup', ({ code }) => held.delete(code));

const newSpark = () => ({ x: BOWL.radius + Math.random() * (width - 2 * BOWL.radius), y: 0 });
const state = { x: width / 2, spark: newSpark(), score: 0, lives: firstLives };

const audio = new AudioContext();
/** @param {number} frequency */
function beep(frequency) {
  const [tone, level] = [new OscillatorNode(audio, { frequency }), new GainNode(audio, { gain: 0.2 })];
  level.gain.setTargetAtTime(0, audio.currentTime, 0.08);
  tone.connect(level).connect(audio.destination);
  tone.start();
  tone.stop(audio.currentTime + 0.5);
}

/** @param {number} seconds */
function update(seconds) {
  const way = Number(held.has('ArrowRight')) - Number(held.has('ArrowLeft'));
  const speed = BOWL.speed * (held.has('Space') ? 2 : 1);
  state.x = Math.max(BOWL.radius, Math.min(width - BOWL.radius, state.x + way * speed * seconds));
  state.spark.y += (200 + 15 * state.score) * seconds;
  if (state.spark.y < BOWL.y) return;
  const isCaught = Math.abs(state.spark.x - state.x) < BOWL.radius;
  if (isCaught) state.score++;
  else state.lives--;
  beep(isCaught ? 880 : 165);
  state.spark = newSpark();
}

function draw() {
  const sky = pen.createLinearGradient(0, 0, 0, height);
  sky.addColorStop(0, '#0b0d1f');
  sky.addColorStop(1, '#3a1f4d');
  pen.fillStyle = sky;
  pen.fillRect(0, 0, width, height);

  const { x, y } = state.spark;
  const glow = pen.createRadialGradient(x, y, 6, x, y, 40);
  glow.addColorStop(0, '#fff3c4');
  glow.addColorStop(0.2, '#ffb627');
  glow.addColorStop(1, '#ffb62700');
  pen.fillStyle = glow;
  pen.fillRect(x - 40, y - 40, 80, 80);

  pen.fillStyle = '#4cc9f0';
  pen.beginPath();
  pen.arc(state.x, BOWL.y, BOWL.radius, 0, Math.PI);
  pen.fill();

  pen.fillStyle = 'white';
  pen.font = 'bold 36px sans-serif';
  pen.textAlign = 'left';
  pen.fillText(`Sparks ${state.score}`, 24, 52);
  pen.textAlign = 'right';
  pen.fillText(`Lives ${state.lives}`, width - 24, 52);
}

let last = performance.now();
requestAnimationFrame(function frame(now) {
  update(Math.min(LONGEST_STEP, (now - last) / 1000));
  last = now;
  draw();
  if (state.lives > 0) requestAnimationFrame(frame);
  else if (cabinet) cabinet.gameOver(state.score);
  else location.reload();
});
