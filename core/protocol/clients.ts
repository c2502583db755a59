/** What a client of the service is. A client may have several roles, and each call names those that may make it. */
export type Role = 'display' | 'marquee' | 'operator' | 'command line';

/** The roles that a page can connect as. */
export const PAGE_ROLES = ['display', 'marquee'] as const satisfies Role[];
export type PageRole = (typeof PAGE_ROLES)[number];

export const linkPath = (role: PageRole): string => `/link/${role}`;

export interface ScreenCalls {
  /** Makes this page the one that players use. False while another page is. */
  takeScreen(): boolean;
}

export interface ScreenEvents {
  /** The page that players used has gone. */
  screenFree: null;
  /** A coin or the Service button has been heard. */
  paidIn: null;
  /** This page is an operator's until it closes the menu. The pass takes it through a lost link. */
  menuOpened: { pass: string };
}
