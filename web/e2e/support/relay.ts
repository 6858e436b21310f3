import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';

/** A browser's way to the server, which a test can cut as a tunnel cuts a phone's. */
export async function relayTo(serverPort: number) {
  const sockets = new Set<Socket>();
  let open = true;
  const relay = createServer((browser) => {
    if (!open) return browser.destroy();
    const server = connect(serverPort, '127.0.0.1');
    for (const [from, to] of [
      [browser, server],
      [server, browser],
    ]) {
      sockets.add(from);
      from.pipe(to);
      from.on('error', () => to.destroy()).on('close', () => sockets.delete(from));
    }
  });
  await once(relay.listen(0, '127.0.0.1').unref(), 'listening');
  return {
    port: (relay.address() as AddressInfo).port,
    cut() {
      open = false;
      for (const socket of sockets) socket.destroy();
    },
    mend: () => void (open = true),
  };
}
