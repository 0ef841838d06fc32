// Lets code that is imported from src/ see an event, as a runner's variables would.
import { context } from '@actions/github';
import { vi } from 'vitest';
import { readEvent } from '../../../src/github/event.ts';

/** Reads an event of the kind that the stand-in gives. */
export function eventOf({ name, payload = {}, sha, actor = 'someone' }) {
  vi.stubEnv('GITHUB_REPOSITORY', 'example/shop');
  Object.assign(context, {
    eventName: name,
    payload,
    sha,
    actor,
    serverUrl: 'https://git.invalid',
  });
  return readEvent();
}
