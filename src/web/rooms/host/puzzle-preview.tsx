import type { ComponentType } from 'preact';
import { pegsOf } from '../../../games/bulls/presets.ts';
import { describeScore } from '../../../games/bulls/wording.ts';
import type { GameId } from '../../../games/catalogue.ts';
import type { ViewOf } from '../../../games/games.ts';
import { tileName } from '../../../games/ghosts/board.ts';
import { allOf, t } from '../../../i18n/messages.ts';
import type { Display } from '../../../rooms/protocol.ts';
import { characters } from '../../../words/alphabet.ts';
import { Code } from '../../boards/bulls/marks.tsx';
import { CodeText, Peg } from '../../boards/bulls/peg.tsx';
import { labelOf } from '../../boards/bulls/symbol-label.ts';
import { Clue } from '../../boards/clue.tsx';
import { directionOf } from '../../boards/direction.ts';
import { Candy, Ghost } from '../../boards/ghosts/art.tsx';
import { Word } from '../../boards/hangman/word.tsx';
import { Picture } from '../../media/picture.ts';
import { preferences } from '../../preferences.ts';
import { useValue } from '../../ui/subscriptions.ts';
import '../../boards/hangman/hangman.css';
import '../../play/play.css';

interface PreviewProps<Id extends GameId> {
  readonly view: ViewOf<Id>;
  readonly answer: string | undefined;
  /** The host's setting for the room, if there is one. */
  readonly clue: Display['clue'];
}

const PREVIEWS: { readonly [Id in GameId]: ComponentType<PreviewProps<Id>> } = {
  hangman: function HangmanPreview({ view, answer, clue }) {
    const preferred = useValue(preferences).clue;
    const when = clue ?? preferred;
    const isPictured = when === 'always' || (when === 'request' && !!answer);
    return (
      <>
        {isPictured && view.picture && <Picture id={view.picture} class="room-picture" />}
        <div style={{ '--length': view.letters.length }}>
          <Word view={view} answer={answer} />
        </div>
        <Clue text={view.clue} lang={view.lang} isOver={!!answer} when={when} />
      </>
    );
  },
  bulls: function BullsPreview({ view, answer, clue }) {
    const preferred = useValue(preferences).clue;
    const pegs = pegsOf(view.symbols);
    const draw = (symbol: string) => {
      const peg = pegs?.[symbol];
      return peg ? <Peg {...{ symbol, peg }} /> : labelOf(symbol, view);
    };
    const code = (text: string) => (
      <div class="code" dir={directionOf(view.symbols)} style={{ '--length': view.length }}>
        <Code symbols={characters(text).map(draw)} />
      </div>
    );
    return (
      <>
        {code(answer ?? '?'.repeat(view.length))}
        {pegs && !answer && view.variant !== 'logic' && (
          <CodeText text={view.symbols.join('')} symbols={view.symbols} />
        )}
        {view.variant === 'logic' && (
          <ol class="room-given" style={{ '--length': view.length, '--rows': view.guesses.length }}>
            {view.guesses.map((given) => (
              <li key={given.guess}>
                {code(given.guess)} {describeScore(given)}
              </li>
            ))}
          </ol>
        )}
        <Clue text={view.clue} lang={view.lang ?? 'en'} isOver={!!answer} when={clue ?? preferred} />
      </>
    );
  },
  ghosts: ({ view: { tiles }, answer }) => (
    <div
      class="room-tiles"
      role="img"
      dir="ltr"
      aria-label={
        answer
          ? t('The ghosts hid at {tiles}', { tiles: allOf(answer.split(',')) })
          : tiles.flat().some(Boolean)
            ? t('The board, with its clues')
            : t('The board, face down')
      }
      style={{ '--size': tiles.length }}
    >
      {tiles.flatMap((line, row) =>
        line.map((tile, column) => {
          const name = tileName({ row, column });
          // A logic puzzle starts with some tiles turned.
          return (
            <span key={name} class={tile ? 'turned' : ''}>
              {answer?.split(',').includes(name) ? <Ghost /> : tile === 'treat' && <Candy />}
            </span>
          );
        }),
      )}
    </div>
  ),
  bingo: () => null,
};

/** A race's puzzle as it starts, and with its answer once the round has ended. */
export function PuzzlePreview<Id extends GameId>({ game, ...props }: PreviewProps<Id> & { game: Id }) {
  const Preview: ComponentType<PreviewProps<Id>> = PREVIEWS[game];
  return <Preview {...props} />;
}
