import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { checkLanguage, englishFiles, keysIn } from '#cabinet/build/messages.ts';
import { message } from '#core/messages/message.ts';
import { catalogueOf, textIn, textOf } from '#core/messages/text.ts';
import { WIRE } from '#core/protocol/wire.ts';
import { Refusal } from '#core/refusal.ts';
import { scratchFolder } from '#tests/support/service.ts';

const ROOTS = ['core', 'cabinet'];
const keys = keysIn(englishFiles(...ROOTS));
const source = ROOTS.flatMap((root) => readdirSync(root, { recursive: true }).map((name) => join(root, name)))
  .filter((path) => /\.tsx?$/.test(path) && !/generated|template/.test(path))
  .map((path) => readFileSync(path, 'utf8'))
  .join('\n');

test('every key that the code asks for is in English', () => {
  const asked = [...source.matchAll(/(?<![.\w])(?:text|message)\(\s*'([\w-]+)'/g)].map(([, key]) => key);
  expect(asked).not.toEqual([]);
  expect(asked.filter((key) => !keys.has(key))).toEqual([]);
});

test('every English key is used', () => {
  const quoted = new Set([...source.matchAll(/(?<=['"])[\w-]+(?=['"])/g)].map(([word]) => word));
  expect([...keys.keys()].filter((key) => !quoted.has(key))).toEqual([]);
});

test('a refusal crosses the wire by key, and a value that looks like Fluent stays text', () => {
  const reason = message('call-forbidden', { name: '{ $name }' });
  const sent = WIRE.serialize({ error: new Refusal(reason) });
  expect(sent).not.toContain('not allowed');
  expect(WIRE.deserialize(sent).error).toMatchObject({ reason, message: '"{ $name }" is not allowed from here.' });
});

test('a message can be a value of another, and a list is lines', () => {
  expect(textOf([message('call-forbidden', { name: message('link-connecting') }), 'As it is.'])).toBe(
    '"One moment…" is not allowed from here.\nAs it is.',
  );
});

test('English stands in for a message that a language lacks', () => {
  const german = catalogueOf({ tag: 'de', source: 'link-connecting = Einen Moment…' });
  expect(textIn(german, message('call-forbidden', { name: message('link-connecting') }))).toBe(
    '"Einen Moment…" is not allowed from here.',
  );
});

test.each([
  ['de.ftl', '\ufeffcall-forbidden = { $name } ist verboten.\r\n', null],
  ['german.ftl', '', 'name it for its language'],
  ['de.ftl', 'call-forbiden = Verboten.', 'English has no key call-forbiden'],
  ['de.ftl', 'call-forbidden = { $Name } ist verboten.', 'call-forbidden is given no $Name'],
  ['de.ftl', 'call-forbidden = { $name ist verboten.', 'de.ftl: Expected'],
])('the build checks a language: %s with %j', (name, source, flaw) => {
  const file = join(scratchFolder(), name);
  writeFileSync(file, source);
  const check = expect(() => checkLanguage(file, keys));
  if (flaw) check.toThrow(flaw);
  else check.not.toThrow();
});
