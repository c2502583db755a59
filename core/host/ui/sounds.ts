import { computed, effect, signal } from '@preact/signals';
import type { Instrument, Phrase } from '../../sound/phrase.ts';
import { Speaker, type Volume } from '../../sound/speaker.ts';
import type { ServiceLink } from '../link/service-link.ts';

const solo = (instrument: Instrument, step: number, notes: string, volume = 1): Phrase => ({
  step,
  voices: [{ instrument, notes, volume }],
});

const EFFECTS = {
  move: solo('marimba', 40, 'E5', 0.6),
  accept: solo('chip', 55, 'A4 E5'),
  back: solo('chip', 55, 'E4 A3'),
  refuse: solo('bass', 90, 'C3 . C3'),
  coin: solo('bell', 70, 'E6 A6'),
  tone: solo('lead', 600, 'A4'),
  record: {
    step: 110,
    voices: [
      { instrument: 'chip', notes: 'A4 C#5 E5 A5 - E5 A5 - - -' },
      { instrument: 'bell', notes: '. . . A5+C#6 . . A5+C#6+E6' },
      { instrument: 'bass', notes: 'A2 - - E3 - - A2 - - -' },
    ],
  },
} satisfies Record<string, Phrase>;

export const MENU_TUNE: Phrase = {
  step: 270,
  voices: [
    {
      instrument: 'pad',
      notes: 'A3+C4+E4 - - - - - - - | F3+A3+C4 - - - - - - - | G3+C4+E4 - - - - - - - | G3+B3+D4 - - - - - - -',
    },
    {
      instrument: 'bass',
      volume: 0.7,
      notes: 'A2 . . A2 . . E2 . | F2 . . F2 . . C3 . | C3 . . C3 . . G2 . | G2 . . G2 . B2 . .',
    },
    {
      instrument: 'pluck',
      volume: 0.5,
      notes: `E5 . C5 A4 . . E5 . | F5 . C5 A4 . . . . | E5 . G5 E5 . C5 . . | D5 . B4 . G4 . . . |
              A4 . C5 E5 . A5 . . | A5 . G5 F5 . C5 . . | E5 . D5 C5 . G4 . . | B4 . D5 . . . . .`,
    },
  ],
};

export const SILENT: Volume = { music: 0, effects: 0 };

/** The host's own sounds, at the operator's volume. */
export class Sounds {
  readonly volume = computed<Volume>(() => {
    const { music, effects } = this.link.topics.settings.value.sound;
    // Loudness is heard roughly as the root of gain.
    return { music: (music / 100) ** 2, effects: (effects / 100) ** 2 };
  });
  /** True while the operator wants to hear the music, to set its volume. */
  readonly samplingMusic = signal(false);
  private readonly speaker = new Speaker();

  constructor(private readonly link: ServiceLink) {}

  start(): void {
    effect(() => this.speaker.setVolume(this.volume.value));
  }

  play(name: keyof typeof EFFECTS, pan = 0): void {
    this.speaker.play(EFFECTS[name], pan);
  }

  /** Asks for music until the returned function is called. */
  sampleMusic(): () => void {
    this.samplingMusic.value = true;
    return () => {
      this.samplingMusic.value = false;
    };
  }

  music(tune: Phrase | null): void {
    this.speaker.music(tune);
  }
}
