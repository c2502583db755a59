import { expect, test } from 'vitest';
import { scriptsOfPage } from '#cabinet/authoring/page-scripts.ts';

test.each([
  ['a ">" in an attribute', '<script data-note="a > b" src="a.js"></script>', ['a.js']],
  ['an entity, capitals and no quotes', '<SCRIPT SRC=a&amp;b.js></SCRIPT>', ['a&b.js']],
  ['"src" inside another attribute', `<script title=" src='no.js'" src='a.js'></script>`, ['a.js']],
  ['a comment', '<!-- <script src="no.js"></script> --><script src="a.js"></script>', ['a.js']],
  ['a text area', '<textarea><script src="no.js"></script></textarea>', []],
  ['a template', '<template><script src="no.js"></script></template>', []],
  ['a tag inside an attribute', '<p title="<script src=no.js></script>">', []],
  ['a comment mark in a title', '<title><!--</title><script src="a.js"></script>', ['a.js']],
  ['many elements left open', `${'<p>text'.repeat(5000)}<script src="a.js"></script>`, ['a.js']],
])('a page with %s has the scripts that a browser finds', (_, page, sources) => {
  expect(scriptsOfPage(page).map(({ source }) => source)).toEqual(sources);
});

test('an inline script comes with its type and its place', () => {
  const page = '<p>\r\n<script type="module">go("</p>")</script>';
  expect(scriptsOfPage(page)).toEqual([{ type: 'module', text: 'go("</p>")', offset: page.indexOf('go(') }]);
});

test('a page that nests without end is refused', () => {
  expect(scriptsOfPage('<div>'.repeat(500))).toEqual([]);
  expect(scriptsOfPage('<div>'.repeat(200_000))).toBeNull();
});
