import { useEffect } from 'preact/hooks';
import { onTimer } from '../../input/schedule.ts';
import { useAnswer } from '../ui/hooks.ts';

export const REFRESH_SECONDS = 2;

/** The answer to a call, asked for again a moment after each one has come. */
export function useWatched<Answer extends object>(ask: () => Promise<Answer>): Answer | undefined {
  const [answer, askAgain] = useAnswer(ask, []);
  useEffect(() => answer && onTimer(REFRESH_SECONDS * 1000, askAgain), [answer, askAgain]);
  return answer;
}
