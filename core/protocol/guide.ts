export const GUIDE_STEPS = ['controls', 'price', 'pin', 'done'] as const;
export type GuideStep = (typeof GUIDE_STEPS)[number];

export interface GuideState {
  readonly step: GuideStep;
  /** Otherwise an operator has asked for it in the menu. */
  readonly firstBoot: boolean;
}

export interface GuideTopics {
  /** While there is one, the set-up guide takes the place of the operator menu. It ends when that closes. */
  guide: GuideState | null;
}

export interface GuideCalls {
  /** Opens the menu for this page, if the cabinet is at its first boot. */
  enterGuide(): void;
  /** Moves the guide to a step, or starts it there. */
  showGuide(step: GuideStep): void;
}
