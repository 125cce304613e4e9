import { expect, test } from 'vitest';
import { fileName } from '../../ui/file-name';
import { googleClassroomAddress, iframeCode, isLoopback, teamsAddress } from './addresses';
import { qrCode } from './qr';

const link = 'https://school.example/assignment/#fLdg1a-_Z';

test.each(['localhost:4321', 'app.localhost', '127.0.0.1', '127.8.0.1:80', '[::1]:1', '0.0.0.0'])(
  '%s is loopback',
  (host) => expect(isLoopback(`http://${host}/`)).toBe(true),
);

test.each(['192.168.1.20:4321', 'localhost.example.org', '127.example.org', 'teacher-pc'])(
  '%s is not loopback',
  (host) => expect(isLoopback(`http://${host}/`)).toBe(false),
);

test('the Google Classroom and Teams addresses carry the whole link, and the title as text', () => {
  const title = 'A&B=#1 宿題';
  const queryOf = (address) => Object.fromEntries(new URL(address).searchParams);
  expect(queryOf(googleClassroomAddress(link, title))).toEqual({ url: link, title });
  expect(queryOf(teamsAddress(link, title))).toEqual({ href: link, assignTitle: title });
  expect(queryOf(teamsAddress(link, `${'a'.repeat(49)}🐦`)).assignTitle).toBe('a'.repeat(49));
});

test('a title stays text in iframe code', () => {
  expect(iframeCode(link, '"><b>')).toContain('title="&#34;&#62;&#60;b&#62;"');
});

test.each([
  [['山田 花子', '7B: boids?'], 'Fledge - 山田 花子 - 7B boids.txt'],
  [['../../x\\y', ''], 'Fledge - x y.txt'],
  [['a\u202egpj.exe\n'], 'Fledge - a gpj exe.txt'],
  [['🐦'.repeat(99)], `Fledge - ${'🐦'.repeat(41)}.txt`],
])('%j is a safe file name', (words, name) => expect(fileName(words, 'txt')).toBe(name));

test('a QR code is made for any link that one can hold', () => {
  expect(qrCode('x'.repeat(2953)).size).toBe(177 + 8);
  expect(qrCode('x'.repeat(2954))).toBeUndefined();
});
