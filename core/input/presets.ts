import type { InputPreset } from '#schemas/generated/input-preset.ts';
import dualEncoder from '../../assets/input-presets/dual-encoder.json' with { type: 'json' };
import encoder from '../../assets/input-presets/encoder.json' with { type: 'json' };
import gamepad from '../../assets/input-presets/gamepad.json' with { type: 'json' };
import genesis from '../../assets/input-presets/genesis.json' with { type: 'json' };
import iPac from '../../assets/input-presets/i-pac.json' with { type: 'json' };
import iPac4 from '../../assets/input-presets/i-pac-4.json' with { type: 'json' };
import jPac from '../../assets/input-presets/j-pac.json' with { type: 'json' };
import jaguar from '../../assets/input-presets/jaguar.json' with { type: 'json' };
import mame from '../../assets/input-presets/mame.json' with { type: 'json' };
import neogeo from '../../assets/input-presets/neogeo.json' with { type: 'json' };
import nes from '../../assets/input-presets/nes.json' with { type: 'json' };
import snes from '../../assets/input-presets/snes.json' with { type: 'json' };
import tautology from '../../assets/input-presets/tautology.json' with { type: 'json' };
import xArcade from '../../assets/input-presets/x-arcade.json' with { type: 'json' };

const FILES = {
  mame,
  'i-pac': iPac,
  'i-pac-4': iPac4,
  'j-pac': jPac,
  'x-arcade': xArcade,
  tautology,
  gamepad,
  encoder,
  'dual-encoder': dualEncoder,
  jaguar,
  nes,
  snes,
  genesis,
  neogeo,
};

export type PresetId = keyof typeof FILES;
export type Bindings = InputPreset['bindings'];
export type Layout = Pick<InputPreset, 'bindings' | 'labels'>;

export const PRESETS = FILES as Record<PresetId, InputPreset>;
