import { type Refusal, refuse } from '../../../core/result.ts';
import { msg } from '../../../i18n/messages.ts';
import type { Table } from '../table.ts';
import type { ReadOptions, ReadResult } from '../word-list.ts';
import { DecodeError } from './budget.ts';
import { documentTable } from './document.ts';
import { sheetTable } from './sheets.ts';
import { refusalOfArchive } from './unsupported.ts';
import { SyntaxProblem } from './xml.ts';
import { XmlArchive } from './zip.ts';

function damaged(): Refusal {
  return refuse(
    'damaged-list',
    msg('The file is damaged, or has a password. Open it in the program that made it, and save it again.'),
  );
}

async function tableOf(archive: XmlArchive, options: ReadOptions): Promise<ReadResult<Table>> {
  const { names } = archive;
  if (names.includes('xl/workbook.xml')) {
    return sheetTable((await import('./xlsx.ts')).readWorkbook(archive, options), options);
  }
  const wordPart = names.find((name) => /^word\/document\d?\.xml$/.test(name));
  if (wordPart)
    return documentTable((await import('./docx.ts')).readWordDocument(archive, wordPart), options);
  if (names.includes('content.xml')) {
    const { sheets, blocks } = (await import('./opendocument.ts')).readOpenDocument(archive);
    return sheets.length > 0 ? sheetTable(sheets, options) : documentTable(blocks, options);
  }
  return names.length === 0 ? damaged() : refusalOfArchive(names);
}

/** Decodes Excel, Word and OpenDocument files, which are all zips of XML. */
export async function officeTable(bytes: Uint8Array, options: ReadOptions): Promise<ReadResult<Table>> {
  try {
    return await tableOf(new XmlArchive(bytes), options);
  } catch (error) {
    if (error instanceof DecodeError) return error.refusal;
    if (error instanceof SyntaxProblem) return damaged();
    throw error;
  }
}
