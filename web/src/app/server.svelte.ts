import { api, ApiError } from '../net/api';
import type { ServerInfo } from '../protocol';

/** What the server says about itself. */
class Server {
  info = $state.raw<ServerInfo>();
  /** It asks for an access key that this browser has not given. */
  closed = $state(false);
  /** It has been upgraded, and has another client than the one that runs here. */
  outdated = $state(false);

  async refresh(): Promise<void> {
    try {
      const info = await api<ServerInfo>('server');
      this.outdated ||= !!this.info && this.info.client !== info.client;
      this.info = info;
    } catch (error) {
      this.closed ||= error instanceof ApiError && error.code === 'access_key_required';
    }
  }
}

export const server = new Server();
