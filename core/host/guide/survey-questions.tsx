import { useState } from 'preact/hooks';
import { fullName } from '../../input/names.ts';
import { isCoin } from '../../input/targets.ts';
import { MENU_CONTROLS } from '../../input/ways-in.ts';
import { text } from '../../messages/text.ts';
import { usePresses } from '../controls/hooks.ts';
import { RemapQuestions } from '../controls/remap-questions.tsx';
import { useInput } from '../input/context.ts';
import { useUi } from '../ui/context.ts';
import { Titled } from '../ui/page.tsx';
import type { PanelSurvey } from './panel-survey.ts';

/** The door has to be unlocked, and a coin found. */
const SECONDS = { first: 12, door: 12, button: 6 };

interface Props {
  readonly survey: PanelSurvey;
  onDone(): void;
  onCancel(): void;
}

export function SurveyQuestions({ survey, onDone, onCancel }: Props) {
  const input = useInput();
  const { notices } = useUi();
  const [round, setRound] = useState(0);
  usePresses((edge) => {
    const device = input.roster.all.peek().find(({ id }) => id === edge.device);
    // After the questions of the old device have passed this press over.
    if (device) queueMicrotask(() => survey.follow(device, edge) && setRound(round + 1));
  });
  const { remap, player } = survey;
  const finishPart = () => {
    const needed = player === 1 ? MENU_CONTROLS.map((control) => `p1.${control}` as const) : [];
    survey.finishPart();
    const missing = remap.lost ?? needed.find((target) => !survey.answered.has(target));
    if (!missing) return survey.isOver ? onDone() : setRound(round + 1);
    notices.show(text('guide-control-missing', { control: fullName([missing]) }), 'bad');
    onCancel();
  };
  const promptFor = () => {
    const [target] = remap.step ?? [];
    if (!player) return text(target && isCoin(target) ? 'guide-drop-coin' : 'guide-press-door');
    return text(/\.(up|down|left|right)$/.test(target ?? '') ? 'guide-push-stick' : 'guide-press-button');
  };
  return (
    <Titled title={player ? text('controls-player-number', { player }) : text('controls-coin-door')}>
      <RemapQuestions
        key={round}
        remap={remap}
        profile={survey.profile}
        player={player}
        coach={{
          prompt: promptFor,
          seconds: () => (!player ? SECONDS.door : player === 1 && remap.at === 0 ? SECONDS.first : SECONDS.button),
          countdown: (seconds) =>
            text(player === 2 && !remap.changed ? 'guide-no-second-player' : 'guide-no-such-control', { seconds }),
          // A side of the panel with no Up is not there at all.
          endsOnSkip: () => player !== undefined && !remap.changed,
        }}
        onDone={finishPart}
        onCancel={onCancel}
      />
    </Titled>
  );
}
