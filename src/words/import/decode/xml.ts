/// <reference path="./saxen.d.ts" />
import { decodeXML } from 'entities/decode';
import { Parser } from 'saxen';
import { tooLargeUnzipped } from '../limits.ts';
import { DecodeError } from './budget.ts';

/** Gives an attribute's value by its name without a prefix. It is valid only during `open`. */
export type Attributes = (name: string) => string | undefined;

/** Names come without their prefix. `path` holds the open elements, and ends with the one concerned. */
export interface XmlHandler {
  open?(name: string, attributes: Attributes, path: readonly string[], isSelfClosing: boolean): void;
  text?(text: string, path: readonly string[]): void;
  close?(name: string, path: readonly string[]): void;
}

/** The input is not well-formed. */
export class SyntaxProblem extends Error {}

const MAX_DEPTH = 200;
const PIECE_LENGTH = 65_536;
/** The parser reads an unfinished tag or text again with each piece, which would take quadratic time. */
const MAX_TOKEN_LENGTH = 2_000_000;

function withoutPrefix(name: string): string {
  return name.slice(name.indexOf(':') + 1);
}

/** Parses XML as a stream, so that memory does not grow with its size. It never expands a file's own entities. */
export function createXmlReader(handler: XmlHandler, decodeEntities: (text: string) => string = decodeXML) {
  const path: string[] = [];
  let lengthSinceTag = 0;
  let pending = '';
  const parser = new Parser()
    .on('openTag', (name, parseAttributes, _, isSelfClosing) => {
      lengthSinceTag = 0;
      if (path.push(withoutPrefix(name)) > MAX_DEPTH) throw new SyntaxProblem();
      const attributes: Attributes = (wanted) => {
        const all = parseAttributes() || {};
        const key =
          wanted in all ? wanted : Object.keys(all).find((other) => withoutPrefix(other) === wanted);
        return key === undefined ? undefined : decodeEntities(all[key] ?? '');
      };
      handler.open?.(withoutPrefix(name), attributes, path, isSelfClosing);
    })
    .on('closeTag', (name) => {
      handler.close?.(withoutPrefix(name), path);
      path.pop();
    })
    .on('text', (text) => handler.text?.(decodeEntities(text), path))
    .on('cdata', (text) => handler.text?.(text, path))
    .on('error', () => {
      throw new SyntaxProblem();
    });

  function flush(): void {
    for (let start = 0; start < pending.length; start += PIECE_LENGTH) {
      lengthSinceTag += PIECE_LENGTH;
      if (lengthSinceTag > MAX_TOKEN_LENGTH) throw new DecodeError(tooLargeUnzipped());
      parser.write(pending.slice(start, start + PIECE_LENGTH));
    }
    pending = '';
  }

  return {
    write(xml: string): void {
      pending += xml;
      if (pending.length >= PIECE_LENGTH) flush();
    },
    end(): void {
      flush();
      parser.end();
    },
  };
}
