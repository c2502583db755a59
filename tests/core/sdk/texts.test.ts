import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { bundle } from '#cabinet/authoring/bundle.ts';
import { message, textsFrom } from '#core/sdk/rules/index.ts';
import { scratchFolder } from '#tests/support/service.ts';

const lives = (one, other) => `lives = { $n ->\n [one] { $n } ${one}\n *[other] { $n } ${other}\n}\n`;
const en = `${lives('life', 'lives')}hello = Hello, { $name }\nyou = you`;

test('plurals and numbers follow the language, and what it lacks is English', () => {
  const sources = { en, pt: lives('vida', 'vidas'), 'pt-BR': 'you = você' };
  expect([0, 1, 1200].map((n) => textsFrom(sources)('lives', { n }))).toEqual(['0 lives', '1 life', '1,200 lives']);
  const text = textsFrom(sources, 'pt-BR');
  expect([0, 1200].map((n) => text('lives', { n }))).toEqual(['0 vida', '1.200 vidas']);
  expect(text(message('hello', { name: message('you') }))).toBe('Hello, você');
  expect([text('hello', { name: '{ you }' }), text('absent')]).toEqual(['Hello, { you }', 'absent']);
});

function bundleWith(german) {
  const folder = scratchFolder();
  mkdirSync(join(folder, 'messages'));
  const files = {
    'main.js': "export { default } from './messages/en.ftl';",
    'messages/en.ftl': en,
    'messages/de.ftl': german,
  };
  for (const [name, contents] of Object.entries(files)) writeFileSync(join(folder, name), contents);
  return bundle(folder, 'main.js', Object.keys(files));
}

test('one more file, as Notepad saves it, gives a game a language', async () => {
  const { outputs, errors } = await bundleWith(`\ufeff${lives('Leben', 'Leben')}you = du\n`.replaceAll('\n', '\r\n'));
  expect(errors).toEqual([]);
  const built = await import(`data:text/javascript;base64,${Buffer.from(outputs.get('game.js')).toString('base64')}`);
  const text = textsFrom(built.default, 'de');
  expect([text('lives', { n: 2000 }), text('you')]).toEqual(['2.000 Leben', 'du']);
});

test('a flaw in any language is reported with its file and line', async () => {
  const { errors } = await bundleWith('you = du\nhello = Hallo, { $name\n');
  expect(errors[0]).toMatchObject({
    place: expect.stringMatching(/^messages\/de\.ftl:[23]:/),
    message: expect.stringContaining('}'),
  });
});
