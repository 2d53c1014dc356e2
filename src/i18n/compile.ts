import { compileMessageOrThrow } from '@lingui/message-utils/compileMessage';
import { generateMessageId } from '@lingui/message-utils/generateMessageId';
import type { Template, Token } from './template.ts';

// Only tests and scripts run this file. A build compiles every message beforehand and replaces the
// file (scripts/i18n/plugin.mjs), so no ICU parser is shipped.

/** The language of the text in templates. */
export const TEMPLATE_LOCALE: string = 'en';

const templates = new Map<string, Template>();

export function toTemplate(source: string, context = ''): Template {
  const id = `${context}\n${source}`;
  const template = templates.get(id) ?? [
    generateMessageId(source, context),
    compileMessageOrThrow(source) as Token[],
  ];
  templates.set(id, template);
  return template;
}
