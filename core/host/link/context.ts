import { provided } from '../provided.ts';
import type { ServiceLink } from './service-link.ts';

/** All that a form or an operator page needs of the service, on whichever page it is shown. */
export type Link = Pick<ServiceLink, 'call' | 'topics' | 'state' | 'on'>;

export const [LinkProvider, useLink] = provided<Link>();
