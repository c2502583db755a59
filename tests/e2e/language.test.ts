import { cpSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { parse, serialize, Transformer } from '@fluent/syntax';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { startCabinet } from '#tests/support/cabinet.ts';
import { PROBE } from '#tests/support/probe.ts';
import { scratchFolder } from '#tests/support/service.ts';

const inGreekLetters = (words) =>
  words.replace(/[a-z]/gi, (letter) => 'αβψδεφγηιξκλμνοπϙρστθωϝχυζ'[parseInt(letter, 36) - 10]);

class PseudoLanguage extends Transformer {
  visitTextElement(element) {
    return Object.assign(element, { value: inGreekLetters(element.value) });
  }
}

/** A copy of the built program, with one more file. As it is called Greek, its dates have no Latin letters either. */
function programWithPseudoLanguage() {
  const root = scratchFolder();
  for (const name of ['dist', 'package.json']) cpSync(name, join(root, name), { recursive: true });
  symlinkSync(resolve('node_modules'), join(root, 'node_modules'));
  const messages = parse(readFileSync('dist/languages/en.ftl', 'utf8'), {});
  writeFileSync(join(root, 'dist/languages/el.ftl'), `\ufeff${serialize(new PseudoLanguage().visit(messages), {})}`);
  return [process.execPath, join(root, 'dist/cli/upright.cjs')];
}

const manifestOf = (folder) => JSON.parse(readFileSync(join(folder, 'manifest.json'), 'utf8'));
const stringsIn = (value) => (typeof value === 'object' ? Object.values(value ?? {}).flatMap(stringsIn) : [value]);

const BUNDLED = ['concentration', 'tautology', 'ttt'];
/** What is not the cabinet's to translate: the words of games, and names. */
const NOT_THE_HOSTS = [
  ...stringsIn(manifestOf(PROBE)).filter((words) => /^(<b>)?[A-Z]/.test(words)),
  ...BUNDLED.map((id) => manifestOf(`plugins/${id}`)).flatMap(({ title, pitch }) => [title, pitch]),
  'Upright',
].sort((one, other) => other.length - one.length);

const hasEnglish = (words) => /[a-z]{2}/i.test(NOT_THE_HOSTS.reduce((rest, own) => rest.replaceAll(own, ''), words));

/** Alerts and Machine quote the system, whose words differ from one machine to the next. */
const UNREAD_PAGES = ['back', 'alerts', 'machine'];

let cabinet;
let englishByScreen;

/** Notes the English that the page shows. */
async function read(screen) {
  await cabinet.page.evaluate('new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))');
  const texts = await cabinet.page.evaluate(`(() => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode.data);
    return texts;
  })()`);
  expect(texts.join(), screen).toMatch(/[α-ω]/);
  for (const words of texts.filter(hasEnglish)) englishByScreen[words] ??= screen;
}

const focused = () => cabinet.page.locator('.row.focus').getAttribute('data-row');

/** Each row has its own line of help. */
async function readMenu(screen) {
  const first = await focused();
  let row = first;
  do {
    await read(screen);
    if ((await cabinet.page.locator('.row').count()) === 1) return;
    await cabinet.press('down');
    await expect.poll(focused, { interval: 5 }).not.toBe(row);
    row = await focused();
  } while (row !== first);
}

beforeAll(async () => {
  const settings = Object.fromEntries(BUNDLED.map((id) => [`games.${id}.enabled`, false]));
  cabinet = await startCabinet({ size: [640, 480], games: [PROBE], settings, program: programWithPseudoLanguage() });
});
afterAll(() => cabinet.close());

test('a language that is one file more is offered, and takes effect at once', async () => {
  await cabinet.press('test');
  await cabinet.choose('display');
  await cabinet.setRow('language', 'Ελληνικά');
  await expect.poll(() => cabinet.page.locator('.row.focus .label').textContent()).toBe(inGreekLetters('Language'));
  expect(await cabinet.page.locator('html').getAttribute('lang')).toBe('el');
  await cabinet.press('b', 'b');
});

test("none of the host's own words is left in English on the players' screens", async () => {
  englishByScreen = {};
  const { call } = cabinet.service;
  await call.setSetting('', { language: 'el', coins: { freePlay: false } });
  await cabinet.show();
  await read('attract');
  await call.addServiceCredit('credit');
  await cabinet.press('c');
  await cabinet.waitForScreen('select');
  await read('select');
  await cabinet.openGame('probe');
  await readMenu('setup');
  await cabinet.press('start');
  await cabinet.waitForScreen('game');
  await read('game');
  await cabinet.press('pause');
  await cabinet.waitForScreen('paused');
  await readMenu('paused');
  await cabinet.choose('resume');
  await cabinet.waitForScreen('game');
  await cabinet.stage().evaluate("cabinet.finish({ scores: [{ player: 1, table: 'main', score: 12345 }] })");
  await cabinet.waitForScreen('name');
  await read('name');
  await cabinet.pressKeys('A');
  await cabinet.press('start');
  await cabinet.waitForScreen('scores');
  await read('scores');
  expect(await cabinet.page.locator('tr.marked').textContent()).toContain('12.345');
  expect(englishByScreen).toEqual({});
});

test("nor on the operator's pages", async () => {
  englishByScreen = {};
  await cabinet.service.call.setSetting('language', 'el');
  NOT_THE_HOSTS.push((await cabinet.service.call.systemFacts()).cabinetId);
  await cabinet.show();
  await cabinet.press('test');
  const pages = await cabinet.page.locator('.row').evaluateAll((rows) => rows.map(({ dataset }) => [dataset.row]));
  await readMenu('operator');
  for (const rows of [
    ...pages.filter(([id]) => !UNREAD_PAGES.includes(id)),
    ['games', 'probe'],
    ['games', 'probe', 'locks'],
    ['games', 'probe', 'content', 'help', 'item-0'],
    ['display', 'attract-mode'],
    ['books', 'totals'],
    ['books', 'by-day'],
    ['controls', 'devices', 'keyboard'],
    ['system', 'reset'],
  ]) {
    await cabinet.choose(...rows);
    await readMenu(rows.join(' > '));
    await cabinet.press(...rows.map(() => 'option'));
  }
  expect(englishByScreen).toEqual({});
});
