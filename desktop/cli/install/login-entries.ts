// The one file by which each system starts a program at login.
import { homedir } from 'node:os';
import { join } from 'node:path';

export const HEADING = 'Written by twinpet autostart on, and removed by twinpet autostart off.';

export interface LoginEntry {
  path(): string;
  /** A word, as it stands between this format's quotes. */
  escaped(word: string): string;
  /** `command` ends with `run`, and `flags` follow that. */
  text(home: string, command: string[], flags: string[]): string;
}

/** freedesktop.org's autostart. Unlike a service of systemd, it is sure to have the session's display. */
const linux: LoginEntry = {
  path: () => join(process.env.XDG_CONFIG_HOME || join(homedir(), '.config'), 'autostart', 'twinpet.desktop'),
  // Once for the command line, and again for the file.
  escaped: (word) =>
    word
      .replace(/["`$\\]/g, '\\$&')
      .replaceAll('\\', '\\\\')
      .replaceAll('\n', '\\n')
      .replaceAll('%', '%%'),
  text(home, command, flags) {
    const words = [`TWINPET_HOME=${home}`, ...command, '--log', ...flags].map((word) => `"${this.escaped(word)}"`);
    return `# ${HEADING}
[Desktop Entry]
Type=Application
Name=Twinpet
Comment=The desktop pet, and its link to the Cardputer
Exec=/usr/bin/env ${words.join(' ')}
Terminal=false
`;
  },
};

const darwin: LoginEntry = {
  path: () => join(homedir(), 'Library', 'LaunchAgents', 'twinpet.plist'),
  escaped: (word) => word.replace(/[&<>]/g, (sign) => `&#${sign.charCodeAt(0)};`),
  text(home, command, flags) {
    const words = [...command, '--log', ...flags].map((word) => `<string>${this.escaped(word)}</string>`);
    return `<?xml version="1.0" encoding="UTF-8"?>
<!-- ${HEADING} -->
<plist version="1.0">
<dict>
  <key>Label</key><string>twinpet</string>
  <key>ProgramArguments</key><array>${words.join('')}</array>
  <key>EnvironmentVariables</key><dict><key>TWINPET_HOME</key><string>${this.escaped(home)}</string></dict>
  <key>RunAtLoad</key><true/>
  <key>KeepAlive</key><dict><key>Crashed</key><true/></dict>
  <key>LimitLoadToSessionType</key><string>Aqua</string>
  <key>ProcessType</key><string>Interactive</string>
</dict>
</plist>
`;
  },
};

/** A script in the Startup folder. Its console closes as soon as the pet runs by itself. */
const win32: LoginEntry = {
  path: () =>
    join(
      process.env.APPDATA || join(homedir(), 'AppData', 'Roaming'),
      'Microsoft/Windows/Start Menu/Programs/Startup/twinpet.cmd',
    ),
  escaped: (word) => word.replaceAll('%', '%%'),
  text(home, command, flags) {
    const words = [...command, '--background', ...flags].map((word) => `"${this.escaped(word)}"`);
    // Code page 65001 makes cmd read the rest as UTF-8.
    const lines = [`rem ${HEADING}`, 'chcp 65001 >nul', `set "TWINPET_HOME=${this.escaped(home)}"`, words.join(' ')];
    return lines.map((line) => `@${line}\r\n`).join('');
  },
};

export const LOGIN_ENTRIES = { linux, darwin, win32 };
