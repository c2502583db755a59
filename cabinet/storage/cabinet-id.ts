import { randomBytes } from 'node:crypto';
import type { KeptValues } from './kept-values.ts';

export const CABINET_ID = ['cabinet', 'id'] as const;

/** Twelve hexadecimal digits. It follows the books onto a new disk, and a second cabinet keeps its own. */
export const cabinetId = (kept: KeptValues): string => kept.get<string>(...CABINET_ID) as string;

export const renewCabinetId = (kept: KeptValues): void => kept.set(...CABINET_ID, randomBytes(6).toString('hex'));
