import { type Message, message } from '../messages/message.ts';
import type { PresetId } from './presets.ts';

export const PRESET_NAMES: Record<PresetId, { readonly title: Message; readonly about: Message }> = {
  mame: { title: message('preset-mame'), about: message('preset-mame-about') },
  'i-pac': { title: message('preset-i-pac'), about: message('preset-i-pac-about') },
  'j-pac': { title: message('preset-j-pac'), about: message('preset-j-pac-about') },
  'i-pac-4': { title: message('preset-i-pac-4'), about: message('preset-i-pac-4-about') },
  'x-arcade': { title: message('preset-x-arcade'), about: message('preset-x-arcade-about') },
  tautology: { title: message('preset-tautology'), about: message('preset-tautology-about') },
  gamepad: { title: message('preset-gamepad'), about: message('preset-gamepad-about') },
  encoder: { title: message('preset-encoder'), about: message('preset-encoder-about') },
  'dual-encoder': { title: message('preset-dual-encoder'), about: message('preset-dual-encoder-about') },
  jaguar: { title: message('preset-jaguar'), about: message('preset-jaguar-about') },
  nes: { title: message('preset-nes'), about: message('preset-nes-about') },
  snes: { title: message('preset-snes'), about: message('preset-snes-about') },
  genesis: { title: message('preset-genesis'), about: message('preset-genesis-about') },
  neogeo: { title: message('preset-neogeo'), about: message('preset-neogeo-about') },
};
