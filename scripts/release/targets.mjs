// The systems that get a double-click folder.
// `platform` and `arch` are Node's names. `download` ends the name of Node's official archive.

const WINDOWS = {
  platform: 'win32',
  binary: 'node.exe',
  template: 'windows.cmd',
  launcher: 'Start Parlour.cmd',
};
const LINUX = { platform: 'linux', binary: 'bin/node', template: 'linux.sh', launcher: 'start-parlour.sh' };
const MACOS = {
  platform: 'darwin',
  binary: 'bin/node',
  template: 'macos.sh',
  launcher: 'Start Parlour.command',
};

export const TARGETS = {
  'windows-x64': { ...WINDOWS, arch: 'x64', download: 'win-x64.zip' },
  'linux-x64': { ...LINUX, arch: 'x64', download: 'linux-x64.tar.gz' },
  'macos-arm64': { ...MACOS, arch: 'arm64', download: 'darwin-arm64.tar.gz' },
  'macos-x64': { ...MACOS, arch: 'x64', download: 'darwin-x64.tar.gz' },
};
