import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { keysIn } from '#cabinet/build/messages.ts';

const games = ['plugins', 'docs/examples'].flatMap((root) =>
  readdirSync(root, { withFileTypes: true }).flatMap((entry) => (entry.isDirectory() ? join(root, entry.name) : [])),
);

describe.each(games)('the texts of %s', (game) => {
  const keys = keysIn([join(game, 'messages', 'en.ftl')]);
  const source = ['rules', 'scene']
    .map((part) => join(game, part))
    .flatMap((folder) => readdirSync(folder, { recursive: true }).map((name) => join(folder, name)))
    .filter((path) => path.endsWith('.ts'))
    .map((path) => readFileSync(path, 'utf8'))
    .join('\n');
  const calls = [...source.matchAll(/\b(?:text|message)\(\s*'([\w-]+)'(?=(?:,\s*(\{[^}]*\}))?)/g)];
  const quoted = new Set([...source.matchAll(/(?<=')[\w-]+(?=')/g)].map(([word]) => word));

  test('no key is missing', () => {
    expect(calls).not.toEqual([]);
    // A key in a table is known by the first word that it shares with others.
    const areas = new Set([...keys.keys()].map((key) => key.split('-')[0]));
    const inTables = [...quoted].filter((word) => word.includes('-') && areas.has(word.split('-')[0]));
    expect([...calls.map(([, key]) => key), ...inTables].filter((key) => !keys.has(key))).toEqual([]);
  });

  test('no key is unused', () => {
    expect([...keys.keys()].filter((key) => !quoted.has(key))).toEqual([]);
  });

  test('each is given its values', () => {
    const lacking = calls.flatMap(([, key, values = '']) =>
      (keys.get(key) ?? []).filter((name) => !new RegExp(`[{,]\\s*${name}\\b`).test(values)).map((name) => [key, name]),
    );
    expect(lacking).toEqual([]);
  });
});
