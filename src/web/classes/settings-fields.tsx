import { CATALOGUE } from '../../games/catalogue.ts';
import { t } from '../../i18n/messages.ts';
import { HOMEWORK_GAMES, type HomeworkSettings, withGame } from '../../play/homework/assignment.ts';
import { callByOf } from '../../play/homework/words.ts';
import {
  CallByField,
  clueOptions,
  drawingOptions,
  EarlyReaderToggle,
  HintsToggle,
} from '../homework/shared-fields.tsx';
import { Choice, NumberField, Toggle } from '../ui/fields.tsx';

interface SettingsProps {
  readonly settings: HomeworkSettings;
  readonly onChange: (change: Partial<HomeworkSettings>) => void;
}

export function GameFields({ settings, onChange }: SettingsProps) {
  const { game } = settings;
  return (
    <>
      <Choice
        label={t('Game', {}, 'which game to play')}
        value={game}
        options={HOMEWORK_GAMES.map((id) => [id, CATALOGUE[id].title()] as const)}
        onChange={(chosen) => onChange(withGame(settings, chosen))}
      />
      {game === 'bingo' && (
        <CallByField
          value={callByOf(settings)}
          onChange={(call) => onChange(call === 'voice' ? { listen: true } : { listen: false, callBy: call })}
        />
      )}
    </>
  );
}

export function RuleFields({ settings, onChange }: SettingsProps) {
  const { game } = settings;
  const field = <Name extends keyof HomeworkSettings>(name: Name) => ({
    value: settings[name],
    // An empty number box gives undefined, which is refused with the reason when the homework is created.
    onChange: (value: HomeworkSettings[Name] | undefined) => onChange({ [name]: value }),
  });
  return (
    <>
      {game === 'hangman' && (
        <div class="fields">
          <NumberField label={t('Lives')} {...field('lives')} />
          <Choice<HomeworkSettings['picture']>
            label={t('Drawing')}
            {...field('picture')}
            options={drawingOptions()}
          />
        </div>
      )}
      {game === 'bulls' && <NumberField label={t('Guesses for each word')} {...field('limit')} />}
      {game !== 'bingo' && (
        <Choice<HomeworkSettings['clue']>
          label={game === 'hangman' ? t('Show clues and pictures') : t('Show clues')}
          {...field('clue')}
          options={clueOptions()}
        />
      )}
      {game === 'hangman' && (
        <Toggle
          label={t('Listen and spell')}
          note={t('The pupil’s device says each word.')}
          {...field('listen')}
        />
      )}
      <HintsToggle {...field('hints')} />
      <EarlyReaderToggle {...field('earlyReader')} />
    </>
  );
}

/** The settings in one line, so that those carried over from last time are no surprise. */
export function describeSettings({
  game,
  lives,
  limit,
  clue,
  listen,
  hints,
  earlyReader,
}: HomeworkSettings): string {
  return [
    game === 'hangman' && lives && t('{count, plural, one {# life} other {# lives}}', { count: lives }),
    game === 'bulls' && limit && t('{count, plural, one {# guess} other {# guesses}}', { count: limit }),
    game !== 'bingo' &&
      t('{clue, select, always {Clues shown} request {Clues on request} other {No clues}}', { clue }),
    game === 'hangman' && listen && t('Listen and spell'),
    hints ? t('Hints allowed') : t('No hints'),
    earlyReader && t('Early reader'),
  ]
    .filter(Boolean)
    .join(' · ');
}
