import { provided } from '../provided.ts';
import type { Layers } from './layers.ts';
import type { Notices } from './notices.ts';
import type { Sounds } from './sounds.ts';

/** What menus are made with. */
export interface Ui {
  readonly layers: Layers;
  readonly sounds: Sounds;
  readonly notices: Notices;
}

export const [UiProvider, useUi] = provided<Ui>();
