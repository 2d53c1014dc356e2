import { networkInterfaces } from 'node:os';

const VIRTUAL_ADAPTER = /^(docker|br-|veth|virbr|vmnet|vboxnet|utun|tun|tap|wg|zt|tailscale)|virtual|vmware/i;

/** The addresses at which phones on this network may reach `port`, the most likely first. */
export function lanAddresses(port: number, adapters = networkInterfaces()): string[] {
  return Object.entries(adapters)
    .sort(([a], [b]) => Number(VIRTUAL_ADAPTER.test(a)) - Number(VIRTUAL_ADAPTER.test(b)))
    .flatMap(([, addresses]) => addresses ?? [])
    .filter(
      ({ family, internal, address }) => family === 'IPv4' && !internal && !address.startsWith('169.254.'),
    )
    .map(({ address }) => `http://${address}:${port}/`);
}
