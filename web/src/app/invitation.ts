import type { ServerInfo } from '../protocol';

/** From where a link can be opened. */
export type Reach = 'device' | 'network' | 'anywhere';

const thisDevice = /^((.+\.)?localhost\.?|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;
const privateAddress =
  /^((10\.\d+|192\.168|169\.254|172\.(1[6-9]|2\d|3[01])|100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7]))\.\d+\.\d+$|\[f([cd][\da-f]|e[89ab])[\da-f]:)/;
const privateName = /^[^.:]+$|\.(local|lan|home|internal|localdomain|home\.arpa|fritz\.box)\.?$/;

function reachOf(address: string): Reach {
  const { hostname } = new URL(address);
  if (thisDevice.test(hostname)) return 'device';
  return privateAddress.test(hostname) || privateName.test(hostname) ? 'network' : 'anywhere';
}

/** A link to `path` for another device: on this browser's address, or on the server's better one for localhost. */
export function invitation(
  path: string,
  base: string,
  server?: Pick<ServerInfo, 'invite_url' | 'access_key'>,
): { url: string; reach: Reach } {
  const best = reachOf(base) === 'device' ? (server?.invite_url ?? base) : base;
  const url = new URL(path, best);
  if (server?.access_key) url.searchParams.set('key', server.access_key);
  return { url: url.href, reach: reachOf(best) };
}
