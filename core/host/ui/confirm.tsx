import { text } from '../../messages/text.ts';
import { Menu, NeedsBackRow } from './menu.tsx';
import type { Row } from './row.ts';

interface Props {
  readonly question: string;
  readonly yes: string;
  readonly no?: string;
  onYes(): void;
  onNo(): void;
  /** What B does. Default: the same as "no". */
  onBack?(): void;
}

/** Starts on "no", so that a careless press does no harm. */
export function Confirm({ question, yes, no = text('ui-cancel'), onYes, onNo, onBack = onNo }: Props) {
  return (
    <NeedsBackRow.Provider value={false}>
      <Menu
        rows={[
          { id: 'no', label: no, pick: onNo },
          { id: 'yes', label: yes, tone: 'danger', pick: onYes },
        ]}
        onBack={onBack}
      >
        <p class="question">{question}</p>
      </Menu>
    </NeedsBackRow.Provider>
  );
}

/** A row that asks before it acts. */
export function confirmedRow(label: string, question: string, act: () => void, help?: string): Omit<Row, 'id'> {
  const open = (close: () => void) => {
    const onYes = () => {
      close();
      act();
    };
    return <Confirm question={question} yes={label} onYes={onYes} onNo={close} />;
  };
  return { label, help, open };
}
