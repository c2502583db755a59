import { defaultTreeAdapter, html, parse, type DefaultTreeAdapterTypes as Tree } from 'parse5';

/** Chromium nests no deeper, and the time that parsing takes grows with the square of the depth. */
export const DEEPEST_NESTING = 512;

export interface PageScript {
  /** Its `src`, when it has one. */
  readonly source?: string;
  readonly type: string;
  readonly text: string;
  /** Where the text begins in the page. */
  readonly offset: number;
}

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

function scriptsUnder(node: Tree.Node): PageScript[] {
  if (!('childNodes' in node)) return [];
  if (!('tagName' in node) || node.tagName !== 'script' || node.namespaceURI !== html.NS.HTML)
    return node.childNodes.flatMap(scriptsUnder);
  const attribute = (wanted: string) => node.attrs.find(({ name }) => name === wanted)?.value;
  const text = node.childNodes.map((child) => ('value' in child ? child.value : '')).join('');
  const offset = node.sourceCodeLocation?.startTag?.endOffset ?? 0;
  return [{ source: attribute('src'), type: attribute('type') ?? '', text, offset }];
}

/** The script elements that a browser finds in a page, in order, or null when it nests past `DEEPEST_NESTING`. */
export function scriptsOfPage(page: string): PageScript[] | null {
  try {
    return scriptsUnder(treeOf(page));
  } catch (error) {
    if (error === TOO_DEEP) return null;
    throw error;
  }
}
