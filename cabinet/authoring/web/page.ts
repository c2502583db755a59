import { isRunnable } from '#core/protocol/page-entry.ts';
import { elementsOfPage, type PageElement } from '../page-scripts.ts';
import { Project } from './project.ts';
import type { SourceFolder } from './source-folder.ts';

export const PAGE = /\.html?$/i;
export const NEEDS_COMPILING = /\.([cm]?ts|[jt]sx)$/i;

export interface Script extends PageElement {
  readonly address?: string;
  /** The game's file at that address. */
  readonly file?: string;
  readonly isModule: boolean;
}

/** One page of a game. */
export class Page {
  readonly project: Project;
  readonly scripts: readonly Script[];
  readonly nestsTooDeeply: boolean;
  private readonly elements: readonly PageElement[];

  constructor(
    readonly source: SourceFolder,
    readonly path: string,
    readonly text = source.text(path),
  ) {
    const elements = elementsOfPage(text);
    this.nestsTooDeeply = elements === null;
    this.elements = elements ?? [];
    this.project = new Project(source, path);
    this.scripts = this.all('script').flatMap((element) => {
      const { src: address, type = '', nomodule } = element.attributes;
      if (!isRunnable(type) || nomodule !== undefined) return [];
      const file = address && source.resolve(address, path);
      return { ...element, address, file, isModule: type === 'module' || NEEDS_COMPILING.test(file ?? '') };
    });
  }

  /** Whether anything in it can run. A bundler's template has nothing yet. */
  get hasCode(): boolean {
    const isLive = ({ tag, attributes }: PageElement) =>
      /^(iframe|input)$/.test(tag) || Object.keys(attributes).some((name) => name.startsWith('on'));
    return this.scripts.length > 0 || this.elements.some(isLive);
  }

  /** What its `importmap` gives for each name. */
  get importMap(): Record<string, unknown> {
    try {
      const map = this.all('script').find(({ attributes }) => attributes.type === 'importmap');
      return Object(JSON.parse(map?.text ?? '{}').imports);
    } catch {
      // A browser goes on without a map that it cannot read.
      return {};
    }
  }

  all(tag: string): PageElement[] {
    return this.elements.filter((element) => element.tag === tag);
  }

  meta(name: string): string | undefined {
    const isNamed = ({ attributes }: PageElement) => (attributes.name ?? attributes.property)?.toLowerCase() === name;
    return this.all('meta').find(isNamed)?.attributes.content;
  }
}
