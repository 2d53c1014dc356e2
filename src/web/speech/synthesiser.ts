/** Absent in some browsers. */
export function synthesiser(): SpeechSynthesis | undefined {
  return globalThis.speechSynthesis;
}

export function cancelSpeech(): void {
  const speech = synthesiser();
  if (speech?.speaking || speech?.pending) speech.cancel();
}
