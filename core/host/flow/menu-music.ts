import { effect } from '@preact/signals';
import type { ServiceLink } from '../link/service-link.ts';
import { MENU_TUNE, type Sounds } from '../ui/sounds.ts';
import type { AttractReel } from './attract-reel.ts';
import type { Flow } from './flow.ts';

const PLAYER_MENUS = ['select', 'setup', 'name', 'scores'];

/** Plays the host's tune in the players' menus, and in attract mode where the operator allows it and no demo has its own. */
export class MenuMusic {
  constructor(
    private readonly link: ServiceLink,
    private readonly flow: Flow,
    private readonly reel: AttractReel,
    private readonly sounds: Sounds,
  ) {}

  start(): void {
    effect(() => {
      const luring =
        this.reel.running.value &&
        this.link.topics.settings.value.sound.attract &&
        this.reel.slide.value.kind !== 'demo';
      const inMenu = this.sounds.samplingMusic.value || PLAYER_MENUS.includes(this.flow.screenName.value);
      this.sounds.music(luring || inMenu ? MENU_TUNE : null);
    });
  }
}
