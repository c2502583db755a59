import { provided } from '../provided.ts';
import type { InputService } from './input-service.ts';

export const [InputProvider, useInput] = provided<InputService>();
