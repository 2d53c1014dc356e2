import { COLOUR_TABLE, colourOfGame } from '../../games/bingo/colours.ts';
import { t } from '../../i18n/messages.ts';
import './teams.css';

export function teamTitle(number: number): string {
  return t('Team {number}', { number });
}

/** The style that gives an element its team's colours. The team's number always goes with them. */
export function teamColours(team: number): Record<string, string> {
  const { strong, tint } = COLOUR_TABLE[colourOfGame(team)];
  return { '--team': strong, '--team-tint': tint };
}

export default function TeamBadge({ team }: { team: number }) {
  return (
    <b class="room-team" style={teamColours(team)}>
      {teamTitle(team)}
    </b>
  );
}

/** Only the number is drawn, for beside a name. */
export function TeamDot({ team }: { team: number | undefined }) {
  if (team === undefined) return null;
  return (
    <b class="room-team dot" style={teamColours(team)} role="img" aria-label={teamTitle(team)}>
      {team}
    </b>
  );
}
