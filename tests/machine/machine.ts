import assert from 'node:assert/strict';
import { mkdirSync } from 'node:fs';
import { setTimeout as delay } from 'node:timers/promises';
import { COLORS } from '#core/theme.ts';
import type { Emulator } from './emulator.ts';
import { Keyboard, type Panel } from './panels.ts';
import { Picture } from './screen.ts';
import { BOOT_SECONDS, until } from './until.ts';

const MOST_ROWS = 30;
const ACCENT = [...Buffer.from(COLORS.accent.slice(1), 'hex')];

/** The row that has the menu's outline round it. */
function outlinedRow(picture: Picture) {
  const isAccent = (x, y) => picture.colourAt(x, y).every((value, index) => Math.abs(value - ACCENT[index]) < 24);
  const lines = [];
  for (let y = 0; y < picture.height; y++) {
    const xs = Array.from({ length: picture.width / 8 }, (_, step) => step * 8).filter((x) => isAccent(x, y));
    if (xs.length * 8 > picture.width / 3) lines.push({ y, left: xs[0], right: xs.at(-1) });
  }
  const below = lines.findIndex(({ y }, at) => at > 0 && y - lines[at - 1].y > 20 && y - lines[at - 1].y < 90);
  if (below < 0) return null;
  const { y, left, right } = lines[below - 1];
  return { left: left + 8, top: y + 3, width: right - left - 16, height: lines[below].y - y - 5 };
}

/** The cabinet in the emulated PC, as a person in front of it knows it. */
export class Machine {
  readonly keyboard: Keyboard;
  /** How long the last whole boot took. */
  bootSeconds = 60;

  constructor(
    readonly emulator: Emulator,
    readonly seed: number,
  ) {
    this.keyboard = new Keyboard(emulator);
    mkdirSync(emulator.path('pictures'), { recursive: true });
  }

  get probe() {
    return this.emulator.probe;
  }

  look() {
    return Picture.of(this.emulator);
  }

  async photograph(name: string) {
    const picture = await this.look();
    await picture.save(this.emulator.path(`pictures/${name}.png`));
    return picture;
  }

  async boot(firmware?) {
    const start = performance.now();
    await this.emulator.switchOn(firmware);
    await this.comeUp();
    this.bootSeconds = Math.round((performance.now() - start) / 1000);
  }

  ensureUp() {
    return this.emulator.pid ? this.comeUp() : this.boot();
  }

  async comeUp() {
    await this.untilStatus('the cabinet is up', ({ screen }) => screen, BOOT_SECONDS);
    await until('the screen is lit', async () => !(await this.look()).isBlack);
  }

  untilStatus(what: string, holds, seconds?: number) {
    const look = async () => {
      const status = await this.probe.status();
      if (status && holds(status)) return status;
      // Each look starts programs in the emulated PC.
      await delay(status ? 500 : 2000);
    };
    return until(what, look, seconds);
  }

  untilScreen(...names: string[]) {
    return this.untilStatus(`the screen is ${names.join(' or ')}`, ({ screen }) => names.includes(screen));
  }

  untilText(pattern: RegExp, seconds?: number) {
    return until(`the screen says ${pattern}`, async () => pattern.exec(await (await this.look()).read()), seconds);
  }

  /** Null where the button bar shows none. */
  async creditsIn(picture: Picture) {
    const corner = { left: picture.width - 300, top: picture.height - 64, width: 300, height: 64 };
    const [, digits] = /credits\s*(\w+)/i.exec(await picture.read(corner, { isOneLine: true })) ?? [];
    const credits = Number(digits?.replace(/o/gi, '0'));
    return Number.isNaN(credits) ? null : credits;
  }

  untilCredits(credits: number) {
    return until(
      `the screen shows ${credits} credits`,
      async () => (await this.creditsIn(await this.look())) === credits,
    );
  }

  async insertCoin(door: Panel = this.keyboard) {
    const { credits } = await this.untilStatus('the cabinet answers', Boolean);
    await door.press('coin');
    await this.untilCredits(credits + 1);
    return credits + 1;
  }

  set(key: string, value: unknown) {
    return this.probe.call('setSetting', key, value);
  }

  /** Presses a control, and again whenever the screen has stayed as it was for long enough. */
  async pressUntil(panel: Panel, control: string, ...screens: string[]) {
    await until(
      `${control} leads to ${screens.join(' or ')}`,
      async () => {
        if (screens.includes((await this.probe.status())?.screen)) return true;
        await panel.press(control);
        return this.untilStatus('', ({ screen }) => screens.includes(screen), 8).catch(() => false);
      },
      180,
    );
  }

  /** Backs out of whatever is on the screen. */
  async toGameSelect(panel: Panel = this.keyboard) {
    const ways = { attract: 'c', game: 'start', paused: 'start', name: 'start' };
    await until(
      'game select shows',
      async () => {
        const { screen } = await this.untilStatus('a screen shows', (status) => status.screen);
        if (screen === 'select') return true;
        if (screen === 'game' || screen === 'paused') await this.quit(panel);
        else await panel.press(ways[screen] ?? 'b');
        await delay(1000);
      },
      240,
    );
  }

  private async quit(panel: Panel) {
    await this.pressUntil(panel, 'option', 'paused');
    await panel.press('down', 'a');
    await delay(3000);
  }

  /** Opens the operator menu, and chooses one row after another by what it says, with Service and Test alone. */
  async operate(...labels: RegExp[]) {
    await this.pressUntil(this.keyboard, 'test', 'operator');
    for (const label of labels) await this.choose(label);
  }

  async choose(label: RegExp) {
    const seen = [];
    for (let row = await this.focusedRow(); !label.test(row); row = await this.focusedRow()) {
      assert(seen.push(row) < MOST_ROWS, `No row says ${label}. There are: ${[...new Set(seen)].join('; ')}`);
      await this.keyboard.press('service');
      // A menu of one row stays as it is.
      await until('', async () => (await this.focusedRow()) !== row, 5).catch(() => {});
    }
    const before = await this.look();
    await this.keyboard.press('test');
    await until(`${label} is answered`, async () => !(await this.look()).pixels.equals(before.pixels));
    await delay(1000);
  }

  private focusedRow() {
    return until('a row has the focus', async () => {
      const picture = await this.look();
      const area = outlinedRow(picture);
      return area && picture.read(area, { isOneLine: true });
    });
  }
}
