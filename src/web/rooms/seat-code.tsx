import type { Result } from '../../core/result.ts';
import { localize, t } from '../../i18n/messages.ts';
import { Problem } from '../ui/fields.tsx';
import { useLoaded } from '../ui/loaded.tsx';

interface SeatCodeProps {
  readonly room: string;
  readonly name: string;
  readonly request: () => Promise<Result<string>>;
}

/** How to take a seat to another device. */
export function SeatCode({ room, name, request }: SeatCodeProps) {
  const { value } = useLoaded(request);
  if (value?.ok === false) return <Problem message={localize(value)} />;
  return (
    <div class="panel stack" role="status">
      <p>
        {t('On the other device, join room {room} with the name “{name}”. Then type this seat code:', {
          room,
          name,
        })}
      </p>
      <b class="room-seat-code" dir="ltr">
        {value?.value ?? '…'}
      </b>
      <p class="note">{t('It works once, and the old device then leaves the room.')}</p>
    </div>
  );
}
