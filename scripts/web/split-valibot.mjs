// Valibot is one module, so each function that any page uses would be part of every first load. This takes the
// functions that no game's first screen uses from a second copy of the module, which loads with the pages that
// need it. Schemas are plain objects, so those of the two copies work together. The copies do not share
// Valibot's global settings or its error class, so the app must rely on neither.
const LATER_FUNCTIONS =
  /(?<![\w$]|\w\.)v\.(?=(fallback|is|looseObject|nullable|nullish|omit|parse|parseJson|pick|startsWith|strictTuple|tuple|variant)\()/g;
const SECOND_COPY = 'valibot?later';

export const splitValibot = {
  name: 'split-valibot',
  enforce: 'pre',
  apply: 'build',
  transform: {
    filter: { id: /[\\/]src[\\/].*\.tsx?$/, code: "import * as v from 'valibot'" },
    handler(code) {
      const split = code.replace(LATER_FUNCTIONS, 'laterValibot.');
      return split === code ? null : `import * as laterValibot from '${SECOND_COPY}';${split}`;
    },
  },
  resolveId: {
    filter: { id: /^valibot\?later$/ },
    async handler(_, importer) {
      const valibot = await this.resolve('valibot', importer);
      return { ...valibot, id: `${valibot.id}?later` };
    },
  },
};
