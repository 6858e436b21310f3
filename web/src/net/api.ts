import type { Failure } from '../i18n';

/** A problem that the server answered with, or `offline` (status 0) where there was no answer. */
export class ApiError extends Error implements Failure {
  constructor(
    readonly status: number,
    readonly code: string,
    message = '',
    readonly details?: unknown,
  ) {
    super(message);
  }
}

/** Whatever was caught, as something that `explain` can say. */
export const failureOf = (error: unknown): Failure =>
  error instanceof ApiError ? error : { code: 'unknown' };

/** Calls `api/v1/PATH` as the player in the cookie. Rejects with an `ApiError`. */
export async function api<Body>(path: string, method = 'GET', body?: unknown): Promise<Body> {
  const json = body !== undefined && {
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(body),
  };
  const response = await fetch(`api/v1/${path}`, {
    method,
    ...json,
    signal: AbortSignal.timeout(30_000),
  }).catch(() => {
    throw new ApiError(0, 'offline');
  });
  const answer = await response.json().catch(() => undefined);
  if (response.ok) return answer as Body;
  // An answer without a code is a proxy's, for a server that it cannot reach.
  throw new ApiError(response.status, answer?.code ?? 'offline', answer?.detail, answer?.details);
}
