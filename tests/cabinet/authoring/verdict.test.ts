import { expect, test } from 'vitest';
import { verdictOn } from '#cabinet/authoring/trial/verdict.ts';

const blocked = (address) => `${address} could not be loaded. A game can load only its own files.`;
const judged = (seen, isStranger = true) =>
  verdictOn({ troubles: [], missing: [], shot: {}, moved: true, ...seen }, isStranger);

test.each([
  ['a missing sound', { missing: ['my%20tune.ogg', 'favicon.ico'] }, ['The file my tune.ogg is missing.']],
  ['an error, while it moves on', { troubles: ['TypeError: no'] }, ['TypeError: no']],
  [
    'a still picture without its adverts',
    { moved: false, troubles: [blocked('https://analytics.example/a.js'), 'TypeError: Failed to fetch\n  at x'] },
    [expect.stringContaining('what it asks of analytics.example')],
  ],
])('a game runs in spite of %s', (_, seen, findings) => {
  expect(judged(seen)).toEqual({ findings });
});

test.each([
  [{ shot: undefined }, 'blank'],
  [{ moved: false, troubles: ['TypeError: no'] }, 'first picture'],
  [{ moved: false, missing: ['js/level.js'] }, 'first picture'],
  [{ missing: ['Build/web.wasm.br'] }, 'file of its engine'],
  [{ failure: 'The game has stopped answering.' }, 'fails as it starts'],
])('a game does not run after %j', (seen, fault) => {
  expect(judged(seen).fault).toContain(fault);
});

test("an author's blank picture is only pointed out, unless something went wrong", () => {
  expect(judged({ shot: undefined }, false)).toEqual({ findings: ['Its picture was blank.'] });
  expect(judged({ shot: undefined, troubles: ['TypeError: no'] }, false).fault).toContain('blank');
});
