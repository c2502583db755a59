import { isPhaserScript } from '#core/protocol/page-entry.ts';
import { ownCode, phaserMajor, usesSceneSdk } from './code-signs.ts';
import { NEEDS_COMPILING, PAGE, Page } from './page.ts';
import { Project } from './project.ts';
import type { SourceFolder } from './source-folder.ts';

const IMPORTS_PHASER = /\b(from|import) ['"]phaser['"]/;

/** The kind of a game whose manifest does not say. It runs on the cabinet's own Phaser only where that cannot harm it. */
export function kindOf(source: SourceFolder, entry: string): 'phaser' | 'web' {
  const code = ownCode(source, 'manifest.json');
  const isPage = PAGE.test(entry);
  if (isPage && entry.includes('/')) return 'web';
  if (usesSceneSdk(code)) return 'phaser';
  const page = isPage ? new Page(source, entry) : undefined;
  const tag = page?.scripts.find(({ address = '' }) => isPhaserScript(address));
  if ((phaserMajor(new Project(source, entry), code, tag?.address) ?? 4) !== 4) return 'web';
  if (!page) return 'phaser';
  const [{ file: first } = {}, second] = page.scripts;
  const importsPhaser =
    first !== undefined && !second && IMPORTS_PHASER.test(NEEDS_COMPILING.test(first) ? code : source.text(first));
  const leavesPhaserToUs = tag ? !tag.file : importsPhaser;
  return leavesPhaserToUs && !page.text.includes('@font-face') ? 'phaser' : 'web';
}

/** A page for a web game whose entry is a module. It makes a Phaser game of what the module exports, if that is a scene. */
export function pageForModule(source: SourceFolder, entry: string): Page {
  const text = `<!doctype html><meta charset="utf-8"><body style="margin: 0; background: black"><script type="module">
import * as exported from ${JSON.stringify(`/${entry}`)};
const given = { ...exported }.default;
const config = typeof given === 'function' || Array.isArray(given) ? { scene: given } : given;
if (config?.scene && !(config instanceof Phaser.Game))
  new Phaser.Game({ width: innerWidth, height: innerHeight, ...config });
</script>`;
  return new Page(source, 'upright-page.html', text);
}
