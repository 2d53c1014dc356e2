import type { ComponentType } from 'preact';
import type { GameId } from '../../../games/catalogue.ts';
import type { ViewOf } from '../../../games/games.ts';
import { tileName } from '../../../games/ghosts/board.ts';
import { allOf, t } from '../../../i18n/messages.ts';
import { characters } from '../../../words/alphabet.ts';
import { Code } from '../../boards/bulls/marks.tsx';
import { labelOf } from '../../boards/bulls/pad.tsx';
import { Clue } from '../../boards/clue.tsx';
import { directionOf } from '../../boards/direction.ts';
import { Ghost } from '../../boards/ghosts/art.tsx';
import { Word } from '../../boards/hangman/word.tsx';
import '../../boards/hangman/hangman.css';
import '../../play/play.css';

interface PreviewProps<Id extends GameId> {
  readonly view: ViewOf<Id>;
  readonly answer: string | undefined;
}

const PREVIEWS: { readonly [Id in GameId]: ComponentType<PreviewProps<Id>> } = {
  hangman: ({ view, answer }) => (
    <>
      <div style={{ '--length': view.letters.length }}>
        <Word view={view} answer={answer} />
      </div>
      <Clue text={view.clue} lang={view.lang} isOver={!!answer} />
    </>
  ),
  bulls: ({ view, answer }) => (
    <>
      <div class="code" dir={directionOf(view.symbols)} style={{ '--length': view.length }}>
        <Code
          symbols={characters(answer ?? '?'.repeat(view.length)).map((symbol) => labelOf(symbol, view))}
        />
      </div>
      <Clue text={view.clue} lang={view.lang ?? 'en'} isOver={!!answer} />
    </>
  ),
  ghosts: ({ view: { tiles }, answer }) => (
    <div
      class="room-tiles"
      role="img"
      dir="ltr"
      aria-label={
        answer
          ? t('The ghosts hid at {tiles}', { tiles: allOf(answer.split(',')) })
          : t('The board, face down')
      }
      style={{ '--size': tiles.length }}
    >
      {tiles.flatMap((line, row) =>
        line.map((_, column) => {
          const name = tileName({ row, column });
          return <span key={name}>{answer?.split(',').includes(name) && <Ghost />}</span>;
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
