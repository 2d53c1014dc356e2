import { readFileSync } from 'node:fs';
import { strToU8, zipSync } from 'fflate';
import { readList } from '../../../src/words/import/read-list.ts';
import { skippedToJson } from '../../../src/words/import/skipped.ts';
import type { ListSettings } from '../../../src/words/import/word-list.ts';

export function fixture(name: string): Uint8Array {
  return readFileSync(new URL(`fixtures/${name}`, import.meta.url));
}

export async function read(input: Uint8Array | string, settings?: ListSettings) {
  const result = await readList(input, settings);
  if (!result.ok) throw new Error(result.message);
  const list = result.value;
  return {
    ...list,
    skipped: list.skipped.map(skippedToJson),
    /** Entries in short, as "word" or "word ¦ clue". */
    pairs: list.entries.map(({ word, clue }) => (clue ? `${word} ¦ ${clue}` : word)),
    doubts: list.notes.map(({ setting }) => setting),
  };
}

export async function refusal(input: Uint8Array | string, settings?: ListSettings) {
  const result = await readList(input, settings);
  if (result.ok) throw new Error(`Read ${result.value.entries.length} entries`);
  return result;
}

/** The smallest workbook, with cells given by their addresses. */
export function workbook(cells: Record<string, string>, extra: Record<string, Uint8Array> = {}): Uint8Array {
  const rows = new Map<string, string>();
  for (const [address, text] of Object.entries(cells)) {
    const row = address.replace(/\D/g, '');
    rows.set(row, `${rows.get(row) ?? ''}<c r="${address}" t="inlineStr"><is><t>${text}</t></is></c>`);
  }
  const data = [...rows].map(([row, xml]) => `<row r="${row}">${xml}</row>`).join('');
  const relations = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
  const parts = {
    'xl/workbook.xml': `<workbook xmlns:r="${relations}"><sheets><sheet name="One" r:id="a"/></sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships><Relationship Id="a" Type="${relations}/worksheet" Target="worksheets/sheet1.xml"/></Relationships>`,
    'xl/worksheets/sheet1.xml': `<worksheet><sheetData>${data}</sheetData></worksheet>`,
  };
  const files = Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)]));
  return zipSync({ ...files, ...extra }, { mtime: '2020-01-01' });
}
