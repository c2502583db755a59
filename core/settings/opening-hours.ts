import type { CabinetSettings } from '#schemas/generated/cabinet-settings.ts';

/** Equal times mean that it never closes. */
export function isOpen({ enabled, opens, closes }: CabinetSettings['hours'], now: Date): boolean {
  const time = now.toTimeString().slice(0, 5);
  if (!enabled || opens === closes) return true;
  return opens < closes ? time >= opens && time < closes : time >= opens || time < closes;
}
