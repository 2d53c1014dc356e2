// Runs the Dockerfile's commands without a container engine. Each stage's file system is a scratch folder.
// This checks the commands and paths. It does not check the base image or the compose file's restrictions.
import assert from 'node:assert/strict';
import { cpSync, mkdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { freePort, withServer } from './background.mjs';
import { CHECKOUT, cloneInto, NO_COMPILER, run } from './programs.mjs';
import { checkRoomSurvivesRestart } from './server-checks.mjs';
import { condaProgram, toolchain } from './tools.mjs';

const IMAGE = 'node:24-slim';
const PORT = '7275';
const IMAGE_PATHS = /(?<![\w.])\/(src|app|data)\b/g;
/** Stands in for the image's user `node`. Only root can become another user. */
const USER =
  process.getuid() === 0 ? { uid: 65534, gid: 65534 } : { uid: process.getuid(), gid: process.getgid() };

const linesOf = (file) =>
  readFileSync(file, 'utf8')
    .replace(/\\\n/g, '')
    .split('\n')
    .filter((line) => /^[^#]/.test(line));

/** Returns the last stage. */
function buildImage(scratch, context, port) {
  const stages = new Map();
  let stage;
  const inStage = (text, { root } = stage) => text.replace(IMAGE_PATHS, `${root}/$1`).replaceAll(PORT, port);
  const instructions = {
    FROM(text) {
      const [image, , name = 'final'] = text.split(' ');
      assert.equal(image, IMAGE);
      stage = {
        root: join(scratch, name),
        options: { env: { ...toolchain('24.16.0', '11.19.1'), ...NO_COMPILER } },
      };
      stages.set(name, stage);
    },
    WORKDIR(path) {
      stage.options.cwd = inStage(path);
      mkdirSync(stage.options.cwd, { recursive: true });
    },
    COPY(text) {
      const [, from, source, target] = /^(?:--from=(\w+) )?(\S+) (\S+)$/.exec(text);
      const path = from ? inStage(source, stages.get(from)) : join(context, source);
      cpSync(path, join(stage.options.cwd, target), { recursive: true });
    },
    RUN: (text) =>
      run('sh', ['-c', inStage(text).replace('node:node', `${USER.uid}:${USER.gid}`)], stage.options),
    USER: (name) => Object.assign(stage.options, name === 'node' && USER),
    ENV: (text) => Object.assign(stage.options.env, Object.fromEntries([inStage(text).split('=')])),
    VOLUME: (volume) => Object.assign(stage, { volume }),
    EXPOSE: (exposed) => assert.equal(exposed, PORT),
    HEALTHCHECK: (text) => Object.assign(stage, { healthCheck: JSON.parse(inStage(text.split('CMD')[1])) }),
    ENTRYPOINT: (text) => Object.assign(stage, { entryPoint: JSON.parse(inStage(text)) }),
  };
  for (const line of linesOf(join(context, 'Dockerfile'))) {
    const [, name, text] = /^(\w+) (.*)/.exec(line);
    assert.ok(instructions[name], `This check does not know the instruction ${name}.`);
    instructions[name](text);
  }
  return stage;
}

export async function docker(scratch) {
  const context = cloneInto(join(scratch, 'context'));
  for (const ignored of linesOf(join(context, '.dockerignore'))) {
    rmSync(join(context, ignored), { recursive: true, force: true });
  }
  const image = buildImage(scratch, context, String(await freePort()));
  // The image must not depend on the build stage.
  rmSync(join(scratch, 'build'), { recursive: true });
  assert.ok(image.options.uid > 0, 'The server runs as root.');

  const command = ([program, ...args]) => [program, args, image.options];
  const checkHealth = () => run(...command(image.healthCheck));
  await checkRoomSurvivesRestart(command(image.entryPoint));
  await withServer(command(image.entryPoint), async (server) => {
    checkHealth();
    assert.equal(await server.stop('SIGTERM'), 0);
  });
  assert.throws(checkHealth, /ECONNREFUSED/);

  const compose = run(condaProgram('docker-compose'), ['config', '--format', 'json'], { cwd: CHECKOUT });
  const { ports, volumes } = JSON.parse(compose).services.parlour;
  assert.equal(String(ports[0].target), PORT);
  assert.equal(volumes[0].target, image.volume);
  return "the Dockerfile's commands serve rooms as a non-root user, and compose.yaml is valid; no image was built";
}
