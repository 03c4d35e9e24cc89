// The Cardputer's own crypto.cpp, built under the sanitizers against Debian's libmbedtls-dev, which is also 2.28.
import { createCipheriv, createHash, createHmac } from 'node:crypto';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { projectOf } from '../../codegen/testing/projects.ts';
import { PORTABLE_FLAGS, runTool, SANITIZER_FLAGS } from '../../desktop/dev/firmware/native.ts';
import { describeWith } from '../../desktop/dev/testing/needs.ts';

const UNITS = ['firmware/boards/esp32/crypto.cpp', 'firmware/tools/crypto_driver.cpp'];
const PARTS = ['key', 'iv', 'header', 'text', 'tag'];
const LONGEST_PACKET = 1460;

function seededBytes(seed, length) {
  return createHash('shake256', { outputLength: length }).update(seed).digest();
}

/** Every length across the first few blocks, then strides, then the longest packets. */
const LENGTHS = Array.from({ length: LONGEST_PACKET + 1 }, (_, length) => length).filter(
  (length) => length <= 200 || length % 9 === 0 || length > LONGEST_PACKET - 20,
);
const MESSAGES = LENGTHS.map((length, index) => ({
  key: seededBytes(`key ${index}`, 32),
  iv: seededBytes(`iv ${index}`, 12),
  header: seededBytes(`header ${index}`, (index * 7) % 41),
  text: seededBytes(`text ${index}`, length),
  tag: Buffer.alloc(16),
}));

function sealedByNode(message) {
  const cipher = createCipheriv('aes-256-gcm', message.key, message.iv).setAAD(message.header);
  return { ...message, text: Buffer.concat([cipher.update(message.text), cipher.final()]), tag: cipher.getAuthTag() };
}

function withBitFlipped(message, part, bit) {
  const bytes = Buffer.from(message[part]);
  bytes[bit >> 3] ^= 1 << (bit & 7);
  return { ...message, [part]: bytes };
}

const ok = (...outputs) => `ok ${Buffer.concat(outputs).toString('hex')}`;

describeWith(['g++'], "the Cardputer's cryptography", () => {
  const driver = join(projectOf({}), 'driver');

  beforeAll(async () => {
    await runTool('g++', [...PORTABLE_FLAGS, ...SANITIZER_FLAGS, ...UNITS, '-lmbedcrypto', '-o', driver]);
  });

  async function answersTo(action, messages) {
    const lines = messages.map((message) => [action, ...PARTS.map((part) => message[part].toString('hex') || '-')]);
    return (await runTool(driver, [], lines.map((words) => `${words.join(' ')}\n`).join(''))).split('\n').slice(0, -1);
  }

  async function expectRefusedAndWiped(messages) {
    expect(messages.length).toBeGreaterThan(300);
    expect(await answersTo('unseal', messages)).toEqual(
      messages.map(({ text }) => `refused ${'00'.repeat(text.length)}`),
    );
  }

  test('gives the same HMAC as node:crypto', async () => {
    const expected = MESSAGES.map(({ key, text }) => ok(createHmac('sha256', key).update(text).digest()));
    expect(await answersTo('hmac', MESSAGES)).toEqual(expected);
  });

  test('seals as node:crypto does', async () => {
    expect(await answersTo('seal', MESSAGES)).toEqual(MESSAGES.map(sealedByNode).map(({ text, tag }) => ok(text, tag)));
  });

  test('unseals what node:crypto has sealed', async () => {
    expect(await answersTo('unseal', MESSAGES.map(sealedByNode))).toEqual(MESSAGES.map(({ text }) => ok(text)));
  });

  test.each(PARTS)('refuses a message of any length whose %s is altered', async (part) => {
    const sealed = MESSAGES.map(sealedByNode).filter((message) => message[part].length > 0);
    await expectRefusedAndWiped(
      sealed.map((message, index) => withBitFlipped(message, part, (index * 131) % (message[part].length * 8))),
    );
  });

  test('refuses a message with any one bit flipped', async () => {
    const sealed = sealedByNode(MESSAGES[70]);
    await expectRefusedAndWiped(
      PARTS.flatMap((part) =>
        Array.from({ length: sealed[part].length * 8 }, (_, bit) => withBitFlipped(sealed, part, bit)),
      ),
    );
  });

  test.each(['header', 'text', 'tag'])('refuses a %s that is cut or lengthened', async (part) => {
    const sealed = MESSAGES.map(sealedByNode).filter((message) => message[part].length > 0);
    await expectRefusedAndWiped(
      sealed.flatMap((message) => [
        { ...message, [part]: message[part].subarray(0, -1) },
        { ...message, [part]: Buffer.concat([message[part], Buffer.alloc(1)]) },
      ]),
    );
  });

  test('does not seal into a tag that is too short', async () => {
    expect(await answersTo('seal', [{ ...MESSAGES[0], tag: Buffer.alloc(15) }])).toEqual([
      `refused ${'00'.repeat(15)}`,
    ]);
  });
});
