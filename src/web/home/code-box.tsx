import { useState } from 'preact/hooks';
import { splitCode } from '../../core/puzzle-code.ts';
import { quoted } from '../../core/text.ts';
import { isGameId } from '../../games/catalogue.ts';
import { hashFor } from '../address.ts';
import { Button } from '../ui/button.tsx';
import { Form, Problem, TextField } from '../ui/fields.tsx';

export function CodeBox() {
  const [text, setText] = useState('');
  const [problem, setProblem] = useState<string>();
  function open() {
    const parts = splitCode(text);
    if (!parts.ok) return setProblem(parts.message);
    const { game, code } = parts.value;
    if (isGameId(game)) location.hash = hashFor(game, { code });
    else setProblem(`That code is for ${quoted(game)}, which is not one of these games.`);
  }
  return (
    <Form onSubmit={open}>
      <div class="code-box">
        <TextField
          label="Got a code from a friend?"
          placeholder="Paste it here"
          value={text}
          onChange={setText}
        />
        <Button>Open</Button>
      </div>
      <Problem message={problem} />
    </Form>
  );
}
