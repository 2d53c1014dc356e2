// Finds the messages that a server may send: those made with `msg` in any file that it imports.
import { readFileSync } from 'node:fs';
import { posix } from 'node:path';
import ts from 'typescript';
import { importsMessages, messageCalls, parseSource, sourceFiles } from './calls.mjs';

export function serverMessages() {
  const files = new Set(sourceFiles('src/server'));
  const messages = [];
  // A set's iterator also visits what is added on the way.
  for (const file of files) {
    const text = readFileSync(file, 'utf8');
    for (const { fileName } of ts.preProcessFile(text).importedFiles) {
      if (/^\..*\.ts$/.test(fileName)) files.add(posix.join(posix.dirname(file), fileName));
    }
    if (importsMessages(text)) messages.push(...messageCalls(parseSource(file, text)));
  }
  return messages.filter(({ name }) => name === 'msg');
}
