import { WEB_STAGE } from '#core/protocol/web-games.ts';

const TAG = `<script src="${WEB_STAGE.pageScript}"></script>`;
/** All that may come before a doctype, and the doctype. Anything else before it would put the page in quirks mode. */
const OPENING = /^(?:\xEF\xBB\xBF)?(?:(?:\s|<!--(?:(?!-->).)*-->|<\?[^>]*>)*<!doctype[^>]*>)?/is;
const OPENING_BYTES = 16_384;
/** As far as a browser looks for a page's own encoding. */
const CHARSET_BYTES = 1024;

/** A page with the cabinet's script ahead of its own. Its bytes stay as they are, in whatever encoding. */
export function withStageScript(page: Buffer): { type: string; bytes: Buffer } {
  // Notepad's "Unicode".
  if (page[0] === 0xff && page[1] === 0xfe) return withStageScript(Buffer.from(page.toString('utf16le')));
  const start = page.toString('latin1', 0, OPENING_BYTES);
  const at = OPENING.exec(start)?.[0].length ?? 0;
  return {
    type: /<meta[^>]+charset/i.test(start.slice(0, CHARSET_BYTES - TAG.length))
      ? 'text/html'
      : 'text/html; charset=utf-8',
    bytes: Buffer.concat([page.subarray(0, at), Buffer.from(TAG), page.subarray(at)]),
  };
}
