import { useLayoutEffect, useState } from 'preact/hooks';
import { text } from '../../messages/text.ts';
import { messageOf } from '../../refusal.ts';
import { MessagePage } from '../operator/message-page.tsx';
import { Confirm } from '../ui/confirm.tsx';

interface Props {
  readonly doing: string;
  /** Resolves to what to say afterwards. */
  work(): Promise<string>;
  close(): void;
}

/** Does something slow, once, and then shows how it went for as long as the operator wants to read it. */
export function TaskPage({ doing, work, close }: Props) {
  const [outcome, setOutcome] = useState<string>();
  useLayoutEffect(() => void work().catch(messageOf).then(setOutcome), []);
  return <MessagePage text={outcome ?? text('machine-working', { doing })} close={close} />;
}

export function ConfirmedTask({ question, yes, ...task }: Props & { question: string; yes: string }) {
  const [agreed, setAgreed] = useState(false);
  if (agreed) return <TaskPage {...task} />;
  return <Confirm question={question} yes={yes} onYes={() => setAgreed(true)} onNo={task.close} />;
}
