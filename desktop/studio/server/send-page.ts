import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import type { ServerResponse } from 'node:http';
import { join } from 'node:path';
import type { Language } from '../../../shared/spec/settings.ts';
import { PACKAGE_ROOT } from '../../package-root.ts';
import type { Platform } from '../protocol/common.ts';

const only = (text: string): string => `'sha256-${createHash('sha256').update(text).digest('base64')}'`;

/** One document with everything inside it, since every further request would need the token too. */
export function sendPage(response: ServerResponse, language: Language, platforms: Platform[]): void {
  const [script, style] = ['page.js', 'page.css'].map((name) => readFileSync(join(PACKAGE_ROOT, 'dist', name), 'utf8'));
  const policy = [
    "default-src 'none'",
    `script-src ${only(script)}`,
    `style-src ${only(style)}`,
    "connect-src 'self'",
    'img-src data: blob:',
    "media-src 'self' blob:",
    "frame-ancestors 'none'",
  ];
  response.writeHead(200, {
    'content-type': 'text/html; charset=utf-8',
    'content-security-policy': policy.join('; '),
    'referrer-policy': 'same-origin',
  });
  response.end(`<!doctype html>
<html lang="${language}" data-language="${language}" data-bodies="${platforms.join(' ')}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>Twinpet</title>
<style>${style}</style>
<body><script>${script}</script></body>
</html>`);
}
