import { expect, test } from 'vitest';
import { invitation } from './invitation';

const lan = 'http://192.168.1.20:8080/';

test.each([
  ['http://localhost:8080/', lan, `${lan}r/A`, 'network'],
  ['http://127.0.0.1:8080/', 'https://example.org/play/', 'https://example.org/play/r/A', 'anywhere'],
  ['http://0.0.0.0:8080/', lan, `${lan}r/A`, 'network'],
  ['http://[::1]:8080/', null, 'http://[::1]:8080/r/A', 'device'],
  ['http://localhost:8080/', null, 'http://localhost:8080/r/A', 'device'],
  ['https://example.org/play/', lan, 'https://example.org/play/r/A', 'anywhere'],
  ['http://10.1.2.3/', lan, 'http://10.1.2.3/r/A', 'network'],
  ['http://172.31.0.1/', null, 'http://172.31.0.1/r/A', 'network'],
  ['http://172.32.0.1/', null, 'http://172.32.0.1/r/A', 'anywhere'],
  ['http://10.example.org/', null, 'http://10.example.org/r/A', 'anywhere'],
  ['http://[fd12:3456::1]/', null, 'http://[fd12:3456::1]/r/A', 'network'],
  ['http://[2001:db8::1]/', null, 'http://[2001:db8::1]/r/A', 'anywhere'],
  ['http://attic:8080/', null, 'http://attic:8080/r/A', 'network'],
  ['http://attic.local/', null, 'http://attic.local/r/A', 'network'],
])('from %s, where the server knows %s, the link is %s', (base, invite_url, url, reach) => {
  expect(invitation('r/A', base, { invite_url, access_key: null })).toEqual({ url, reach });
});

test('a link carries the access key, before its secret', () => {
  const server = { invite_url: null, access_key: 'a&b c' };
  expect(invitation('link?room=A#secret', lan, server).url).toBe(`${lan}link?room=A&key=a%26b+c#secret`);
});
