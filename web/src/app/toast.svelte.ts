import { explain, type Failure } from '../i18n';
import { failureOf } from '../net/api';

let text = $state('');
let timer: ReturnType<typeof setTimeout>;

/** What went wrong just now, or nothing. */
export const toast = (): string => text;

export function report(failure: Failure): void {
  text = explain(failure);
  clearTimeout(timer);
  timer = setTimeout(() => (text = ''), 6000);
}

/** Runs a request, and tells the player if it fails. */
export async function attempt<Value>(work: () => Promise<Value>): Promise<Value | undefined> {
  try {
    return await work();
  } catch (error) {
    report(failureOf(error));
    return undefined;
  }
}
