import { request } from 'node:http';
import { text } from 'node:stream/consumers';
import { afterEach, beforeEach, expect, test } from 'vitest';
import * as z from 'zod';
import { answer } from '../../studio/server/calls.ts';
import { sendJson, startServer } from './server.ts';

let server;
let pressed;
beforeEach(async () => {
  pressed = [];
  server = await startServer(0, {
    'GET /status': ({ response, caller }) => sendJson(response, caller),
    ...answer('/key', z.object({ key: z.string() }), ({ key }) => void pressed.push(key)),
  });
});
afterEach(() => server.close());

function ask(path, headers = {}, body) {
  return new Promise((resolve, reject) => {
    const options = {
      host: '127.0.0.1',
      port: server.port,
      path,
      headers,
      method: body ? 'POST' : 'GET',
      agent: false,
    };
    const answer = async (response) => resolve([response.statusCode, await text(response)]);
    request(options, answer).on('error', reject).end(body);
  });
}
const as = (caller) => ({ authorization: `Bearer ${server.tokens[caller]}` });

test('each token names its caller', async () => {
  expect(await ask('/status', as('script'))).toEqual([200, '"script"']);
  expect(await ask(`/status?token=${server.tokens.page}`)).toEqual([200, '"page"']);
  expect(await ask('/status', { ...as('page'), origin: `http://127.0.0.1:${server.port}` })).toEqual([200, '"page"']);
  expect((await ask('/nowhere', as('script')))[0]).toBe(404);
});

test.each(['/status', '/', '/nowhere', '//', '/%zz?%zz'])('a stranger is refused at %s', async (path) => {
  const statusWith = async (headers) => (await ask(path, headers))[0];
  expect(await statusWith({})).toBe(401);
  expect(await statusWith({ authorization: 'Bearer wrong' })).toBe(401);
  expect(await statusWith({ authorization: server.tokens.script })).toBe(401);
  for (const host of ['example.com', `127.0.0.1.example.com:${server.port}`, 'localhost.example.com']) {
    expect(await statusWith({ ...as('script'), host })).toBe(403);
  }
  for (const origin of ['https://example.com', 'null', 'http://127.0.0.1:1']) {
    expect(await statusWith({ ...as('script'), origin })).toBe(403);
  }
});

test("a script's token cannot press keys, nor go in an address", async () => {
  expect((await ask('/key', as('script'), '{"key":"y"}'))[0]).toBe(403);
  expect((await ask(`/status?token=${server.tokens.script}`))[0]).toBe(401);
  expect((await ask('/key', as('page'), '{"key":"n"}'))[0]).toBe(204);
  expect(pressed).toEqual(['n']);
});

test('a bad or oversized body changes nothing', async () => {
  expect((await ask('/key', as('page'), '{"key":'))[0]).toBe(400);
  expect((await ask('/key', as('page'), '{"key":1}'))[0]).toBe(400);
  expect((await ask('/key', as('page'), `{"key":"${'y'.repeat(5000)}"}`))[0]).toBe(413);
  expect(pressed).toEqual([]);
});

test('further routes are loaded once, and only when a known caller misses one', async () => {
  let loads = 0;
  server.close();
  server = await startServer(0, { 'GET /near': ({ response }) => sendJson(response, loads) }, async () => {
    loads++;
    return { 'GET /far': ({ response }) => sendJson(response, loads) };
  });
  expect((await ask('/far'))[0]).toBe(401);
  expect(await ask('/near', as('script'))).toEqual([200, '0']);
  expect((await ask('/nowhere', as('script')))[0]).toBe(404);
  expect(await ask('/far', as('script'))).toEqual([200, '1']);
});

test('a busy port is named', async () => {
  await expect(startServer(server.port, {})).rejects.toThrow(`HTTP port ${server.port} is in use`);
});
