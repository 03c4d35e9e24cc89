import { createCipheriv, createDecipheriv, createHmac } from 'node:crypto';
import { IV_BYTES, KEY_BYTES, TAG_BYTES } from '../../../shared/protocol/link.ts';

const CIPHER = 'aes-256-gcm';

/** The other side of firmware/boards/simulator/crypto.cpp. Its arguments are addresses in the firmware's memory. */
export function virtualCrypto(bytesAt: (pointer: number, length: number) => Buffer): WebAssembly.ModuleImports {
  return {
    hmac: (key: number, data: number, length: number, result: number) =>
      createHmac('sha256', bytesAt(key, KEY_BYTES))
        .update(bytesAt(data, length))
        .digest()
        .copy(bytesAt(result, KEY_BYTES)),
    seal: (...[key, iv, header, headerLength, text, length, tag]: number[]) => {
      const cipher = createCipheriv(CIPHER, bytesAt(key, KEY_BYTES), bytesAt(iv, IV_BYTES));
      cipher.setAAD(bytesAt(header, headerLength)).update(bytesAt(text, length)).copy(bytesAt(text, length));
      cipher.final();
      cipher.getAuthTag().copy(bytesAt(tag, TAG_BYTES));
    },
    unseal: (...[key, iv, header, headerLength, text, length, tag]: number[]) => {
      const decipher = createDecipheriv(CIPHER, bytesAt(key, KEY_BYTES), bytesAt(iv, IV_BYTES));
      decipher.setAAD(bytesAt(header, headerLength)).setAuthTag(bytesAt(tag, TAG_BYTES));
      try {
        Buffer.concat([decipher.update(bytesAt(text, length)), decipher.final()]).copy(bytesAt(text, length));
        return true;
      } catch {
        return false;
      }
    },
  };
}
