import type { ComponentChildren } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import decodeQR from 'qr/decode.js';
import type { Result } from '../../core/result.ts';
import { t } from '../../i18n/messages.ts';
import { Dialog } from '../ui/dialog.tsx';
import { Problem } from '../ui/fields.tsx';
import { FileButton } from '../ui/file-button.tsx';
import { problemOf } from './actions.ts';

const FRAME_MS = 200;
const MAX_SIDE = 1600;
const MAX_PHOTO_BYTES = 40e6;
const PHOTO_SEARCH_MS = 1000;

function readQr(
  source: CanvasImageSource,
  width: number,
  height: number,
  timeLimit: number,
): string | undefined {
  const scale = Math.min(1, MAX_SIDE / Math.max(width, height));
  const canvas = Object.assign(document.createElement('canvas'), {
    width: width * scale,
    height: height * scale,
  });
  const context = canvas.getContext('2d');
  try {
    context?.drawImage(source, 0, 0, canvas.width, canvas.height);
    return context
      ? decodeQR(context.getImageData(0, 0, canvas.width, canvas.height), { timeLimit })
      : undefined;
  } catch {
    // The decoder throws where it finds no code.
    return undefined;
  }
}

interface ScannerProps {
  readonly onCode: (text: string) => Promise<Result<unknown>>;
  readonly onClose: () => void;
  readonly children: ComponentChildren;
}

/** Reads one QR code after another from the camera, or from a photo. No picture is stored. */
export default function Scanner({ onCode, onClose, children }: ScannerProps) {
  const video = useRef<HTMLVideoElement>(null);
  const [hasCamera, setCamera] = useState(true);
  const [problem, setProblem] = useState<string>();
  const report = async (text: string) => setProblem(problemOf(await onCode(text)));

  useEffect(() => {
    let last: string | undefined;
    const constraints = { video: { facingMode: 'environment', width: { ideal: 1280 } } };
    // Plain HTTP has no camera.
    const opening = navigator.mediaDevices?.getUserMedia(constraints) ?? Promise.reject();
    opening.then(
      (stream) => video.current && Object.assign(video.current, { srcObject: stream }),
      () => setCamera(false),
    );
    const timer = setInterval(() => {
      const frame = video.current;
      const text = frame?.videoWidth
        ? readQr(frame, frame.videoWidth, frame.videoHeight, FRAME_MS / 4)
        : undefined;
      // A code stays in view for many frames.
      if (!text || text === last) return;
      last = text;
      report(text);
    }, FRAME_MS);
    return () => {
      clearInterval(timer);
      opening.then(
        (stream) => {
          for (const track of stream.getTracks()) track.stop();
        },
        () => {},
      );
    };
  }, []);

  async function readPhoto(file: File) {
    const image =
      file.size > MAX_PHOTO_BYTES ? undefined : await createImageBitmap(file).catch(() => undefined);
    const text = image && readQr(image, image.width, image.height, PHOTO_SEARCH_MS);
    image?.close();
    if (text) await report(text);
    else setProblem(t('No QR code was found in that file. Try a closer, sharper photo.'));
  }

  return (
    <Dialog title={t('Scan QR codes')} class="scanner" onClose={onClose}>
      {hasCamera ? (
        <>
          <video ref={video} class="scanner-view" autoPlay muted playsInline aria-label={t('Camera')} />
          <p>{t('Hold each pupil’s QR code up to the camera.')}</p>
        </>
      ) : (
        <p>{t('The camera is not available here. Use a photo of the QR code instead.')}</p>
      )}
      <Problem message={problem} />
      {children}
      <p>
        <FileButton label={t('Use a photo')} accept="image/*" onFile={readPhoto} />
      </p>
    </Dialog>
  );
}
