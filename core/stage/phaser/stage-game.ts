import * as Phaser from 'phaser';
import { GameScene } from '../../sdk/game-scene.ts';
import { COLORS } from '../../theme.ts';
import { holdBackScenes } from './internals.ts';

type SceneType = Phaser.Types.Scenes.SceneType;
export type GameConfig = Phaser.Types.Core.GameConfig;

/** WebGL drawn by the CPU costs several times what Canvas does. */
function hasRealGpu(): boolean {
  const context = document.createElement('canvas').getContext('webgl', { failIfMajorPerformanceCaveat: true });
  const info = context?.getExtension('WEBGL_debug_renderer_info');
  const renderer = info ? String(context?.getParameter(info.UNMASKED_RENDERER_WEBGL)) : '';
  context?.getExtension('WEBGL_lose_context')?.loseContext();
  return context !== null && !/swiftshader|llvmpipe/i.test(renderer);
}

const MADE = 'phasergame';
const RENDERER = hasRealGpu() ? Phaser.WEBGL : Phaser.CANVAS;

const frameSize = () => ({
  width: Math.max(1, Math.round(innerWidth * devicePixelRatio)),
  height: Math.max(1, Math.round(innerHeight * devicePixelRatio)),
});

/** A game with a size of its own keeps it, and is scaled by the style sheet. */
function ownSize({ scale, ...config }: GameConfig): { width: number; height: number } | null {
  const [width, height] = [Number(scale?.width ?? config.width), Number(scale?.height ?? config.height)];
  return width && height && scale?.mode !== Phaser.Scale.RESIZE ? { width, height } : null;
}

/** Phaser's sound manager keeps an audio device running, so only a game that can have loaded sounds gets one. */
function mayLoadSounds(scene: SceneType): boolean {
  const { prototype } = scene as { prototype?: object };
  return !(prototype instanceof GameScene) || 'preload' in prototype;
}

/**
 * Phaser, fitted to the frame, with its loop asleep and its scenes held back until `begin`. Games get this class as
 * `Phaser.Game`, so one that constructs its own runs unchanged.
 */
export class StageGame extends Phaser.Game {
  static current: StageGame | undefined;
  /** Resolves when the game's code has made its one game. */
  static readonly made = new Promise<void>((resolve) => addEventListener(MADE, () => resolve()));
  readonly ready: Promise<void>;
  private readonly configuredScenes: readonly SceneType[];
  private readonly releaseScenes = holdBackScenes(this);

  constructor(config: GameConfig = {}) {
    if (StageGame.current) throw new Error('A game can have only one Phaser.Game.');
    const { scene = [], scale: _scale, canvas: _canvas, zoom: _zoom, ...rest } = config;
    const scenes = [scene].flat();
    super({
      backgroundColor: COLORS.ink,
      ...rest,
      ...(ownSize(config) ?? frameSize()),
      // A game that asks for AUTO was made under WebGL, and tints, lights and filters draw in nothing else.
      type: config.type === undefined || config.type === Phaser.HEADLESS ? RENDERER : config.type,
      parent: document.body,
      autoFocus: false,
      banner: false,
      fps: { smoothStep: false },
      audio: { noAudio: scenes.length > 0 && !scenes.some(mayLoadSounds) },
    });
    StageGame.current = this;
    dispatchEvent(new Event(MADE));
    // The cabinet takes the focus back from a game, which must not silence it.
    this.sound.pauseOnBlur = false;
    // Phaser starts its loop straight after this event.
    this.ready = new Promise((resolve) => this.events.once(Phaser.Core.Events.READY, resolve)).then(() =>
      this.loop.sleep(),
    );
    if (!ownSize(config)) addEventListener('resize', () => this.scale.resize(frameSize().width, frameSize().height));
    addEventListener('resize', () => this.placeDomElements());
    this.placeDomElements();
    this.configuredScenes = scenes;
  }

  /** The size of one of the game's pixels, in the frame's. */
  get zoom(): number {
    return Math.min(innerWidth / this.scale.width, innerHeight / this.scale.height);
  }

  begin(): void {
    this.releaseScenes(() => {
      const [first] = this.configuredScenes.map((type, index) => this.scene.add(`scene${index}`, type));
      if (first && !first.sys.settings.active) this.scene.start(first);
    });
    if (this.scene.scenes.length === 0) throw new Error('The game has no scene.');
  }

  /** Lays what `this.add.dom` makes over the canvas. */
  private placeDomElements(): void {
    const { zoom, scale, domContainer } = this;
    const [left, top] = [(innerWidth - zoom * scale.width) / 2, (innerHeight - zoom * scale.height) / 2];
    if (domContainer) Object.assign(domContainer.style, { left: `${left}px`, top: `${top}px`, scale: zoom });
  }
}
