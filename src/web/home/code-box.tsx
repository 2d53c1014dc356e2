import { useState } from 'preact/hooks';
import { localize, t } from '../../i18n/messages.ts';
import { hashFor } from '../address.ts';
import { homeworkHash, resultHash } from '../homework/links.ts';
import { Button } from '../ui/button.tsx';
import { Form, Problem, TextField } from '../ui/fields.tsx';
import { type PastedCode, readPastedCode } from './read-code.ts';

function hashOf(pasted: PastedCode): string {
  if (pasted.kind === 'daily') return hashFor(pasted.game, pasted.query);
  if (pasted.kind === 'puzzle') return hashFor(pasted.game, { code: pasted.code });
  if (pasted.kind === 'room') return hashFor(`join/${pasted.code}`);
  return pasted.kind === 'homework' ? homeworkHash(pasted.code) : resultHash(pasted.code);
}

export function CodeBox() {
  const [text, setText] = useState('');
  const [problem, setProblem] = useState<string>();
  function open() {
    const pasted = readPastedCode(text);
    if (pasted.ok) location.hash = hashOf(pasted.value);
    else setProblem(localize(pasted));
  }
  return (
    <Form onSubmit={open}>
      <div class="code-box">
        <TextField
          label={t('Got a code from a friend?')}
          placeholder={t('A code or a link')}
          value={text}
          onChange={setText}
        />
        <Button>{t('Open', {}, 'verb')}</Button>
      </div>
      <Problem message={problem} />
    </Form>
  );
}
