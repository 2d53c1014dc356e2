// Runs Parlour on other versions of Node and npm, other systems and other browsers. It needs Linux, and installs
// what it uses. With no arguments it runs every part; `npm run check:platforms -- windows firefox` runs two.
import { firefox, webkit } from './platforms/browsers.mjs';
import { docker } from './platforms/docker.mjs';
import { linux, windows } from './platforms/folders.mjs';
import { NPM_PARTS } from './platforms/npm-start.mjs';
import { CHECKOUT, run, runParts } from './platforms/programs.mjs';
import { condaProgram } from './platforms/tools.mjs';

function workflow() {
  run(condaProgram('actionlint'), ['-shellcheck', condaProgram('shellcheck')], { cwd: CHECKOUT });
  return 'actionlint finds no fault';
}

await runParts({ ...NPM_PARTS, windows, linux, docker, workflow, firefox, webkit });
