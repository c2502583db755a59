import { defaultTreeAdapter, html, parse, type DefaultTreeAdapterTypes as Tree } from 'parse5';

/** Chromium nests no deeper, and the time that parsing takes grows with the square of the depth. */
const DEEPEST_NESTING = 512;

export interface PageScript {
  /** Its `src`, when it has one. */
  readonly source?: string;
  readonly type: string;
  readonly text: string;
  /** Where the text begins in the page. */
  readonly offset: number;
}

export interface PageElement extends Pick<PageScript, 'text' | 'offset'> {
  readonly tag: string;
  readonly attributes: Readonly<Record<string, string>>;
  /** Where it lies in the page, with its tags. */
  readonly start: number;
  readonly end: number;
}

export const tooDeep = (page: string): string =>
  `"${page}" nests its elements more than ${DEEPEST_NESTING} deep. Look for tags that are not closed.`;

const TOO_DEEP = new Error('The page nests too deeply.');

function treeOf(page: string): Tree.Document {
  let depth = 0;
  const treeAdapter = {
    ...defaultTreeAdapter,
    onItemPush() {
      if (++depth > DEEPEST_NESTING) throw TOO_DEEP;
    },
    onItemPop: () => void depth--,
  };
  // The stage reads the page with a DOMParser, which has scripting off.
  return parse(page, { treeAdapter, sourceCodeLocationInfo: true, scriptingEnabled: false });
}

function elementsUnder(node: Tree.Node): PageElement[] {
  if (!('childNodes' in node)) return [];
  const inside = node.childNodes.flatMap(elementsUnder);
  if (!('tagName' in node) || node.namespaceURI !== html.NS.HTML) return inside;
  const { startOffset: start = 0, endOffset: end = 0, startTag } = node.sourceCodeLocation ?? {};
  const attributes = Object.fromEntries(node.attrs.map(({ name, value }) => [name, value]));
  const text = node.childNodes.map((child) => ('value' in child ? child.value : '')).join('');
  return [{ tag: node.tagName, attributes, text, offset: startTag?.endOffset ?? 0, start, end }, ...inside];
}

/** The elements that a browser finds in a page, in order, or null when it nests past `DEEPEST_NESTING`. */
export function elementsOfPage(page: string): PageElement[] | null {
  try {
    return elementsUnder(treeOf(page));
  } catch (error) {
    if (error === TOO_DEEP) return null;
    throw error;
  }
}

export function scriptsOfPage(page: string): PageScript[] | null {
  const scripts = elementsOfPage(page)?.filter(({ tag }) => tag === 'script');
  return (
    scripts?.map(({ attributes: { src, type = '' }, text, offset }) => ({ source: src, type, text, offset })) ?? null
  );
}
