import { useLayoutEffect, useState } from 'preact/hooks';
import { MENU_CONTROLS } from '../../input/ways-in.ts';
import { text } from '../../messages/text.ts';
import { TrialPage, useTrial } from '../controls/trial.tsx';
import { useInput } from '../input/context.ts';
import { useLink } from '../link/context.ts';
import { useUi } from '../ui/context.ts';
import { PanelSurvey } from './panel-survey.ts';
import { SurveyQuestions } from './survey-questions.tsx';
import { Welcome } from './welcome.tsx';

const TRIAL_SECONDS = 45;
const PRESSES = MENU_CONTROLS.map((control) => [`p1.${control}`] as const);

interface TrialProps {
  readonly id: string;
  readonly survey: PanelSurvey;
  onSettled(kept: boolean): void;
}

/** A coin cannot be held, so holding Test shows that no coin will open the menu. */
function PanelTrial({ id, survey, onSettled }: TrialProps) {
  const hasTest = survey.answered.has('test');
  const way = { hold: [hasTest ? 'test' : 'p1.a'] as const, press: PRESSES };
  const { countdown, undo } = useTrial(id, [way], TRIAL_SECONDS, onSettled);
  return (
    <TrialPage
      advice={text(hasTest ? 'guide-trial-with-test' : 'guide-trial')}
      countdown={countdown}
      undo={undo}
      shows={(target) => survey.answered.has(target)}
    />
  );
}

export function ControlsStep({ firstBoot, next, skip }: { firstBoot: boolean; next(): void; skip(): void }) {
  const { call, topics } = useLink();
  const input = useInput();
  const { notices } = useUi();
  const [survey, setSurvey] = useState<PanelSurvey | null>(null);
  const trial = topics.controlsTrial.value;
  // A power cut has left these untried.
  useLayoutEffect(() => void (trial && call.undoControls(trial.id)), []);

  const begin = (id: string) => {
    const device = input.roster.all.peek().find((one) => one.id === id);
    if (device) setSurvey(new PanelSurvey(topics.settings.peek().input, device, input.edges.closed.peek(), firstBoot));
  };
  const startOver = () => setSurvey(null);
  if (!survey) return <Welcome begin={begin} skip={skip} />;
  if (survey.isOver)
    return trial && <PanelTrial id={trial.id} survey={survey} onSettled={(kept) => (kept ? next() : startOver())} />;
  const tryOut = () =>
    call.tryControls({ devices: survey.devices }).catch((error) => {
      notices.showError(error);
      startOver();
    });
  return <SurveyQuestions survey={survey} onDone={tryOut} onCancel={startOver} />;
}
