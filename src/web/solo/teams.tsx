import { type TeamStanding, teamName } from '../../play/teams.ts';

export default function Teams({
  scores,
  isPlaying,
  place,
}: {
  scores: TeamStanding;
  isPlaying: boolean;
  place: string;
}) {
  return (
    <div class="teams">
      {scores.points.map((points, team) => (
        <span key={team} aria-current={team === scores.turn && isPlaying}>
          <small>{teamName(team)}</small> <b>{points}</b>
        </span>
      ))}
      <span class="soft wide-only">{place}</span>
    </div>
  );
}
