const PIECES = 28;

export function Confetti() {
  return (
    <div class="confetti" aria-hidden="true">
      {Array.from({ length: PIECES }, (_, index) => (
        <i key={index} style={{ '--across': (index * 37) % 100, '--lag': (index * 13) % 10 }} />
      ))}
    </div>
  );
}
