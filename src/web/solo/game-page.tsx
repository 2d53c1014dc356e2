import type { ComponentChildren } from 'preact';
import { CATALOGUE, type GameId } from '../../games/catalogue.ts';
import { Page } from '../ui/page.tsx';
import './solo.css';

export function GamePage(props: { id: GameId; actions?: ComponentChildren; children: ComponentChildren }) {
  const { id, ...rest } = props;
  return <Page title={CATALOGUE[id].title()} accent={id} layout="stage" class="play-page" {...rest} />;
}
