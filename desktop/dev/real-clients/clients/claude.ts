import { call } from '../mock/reply.ts';
import { CHOICES, type Client, MADE_UP_KEY } from './client.ts';

export const claude: Client = {
  agent: 'claude',
  npmPackage: '@anthropic-ai/claude-code',
  version: '2.1.358',
  environment: (modelAddress) => ({
    ANTHROPIC_BASE_URL: modelAddress,
    ANTHROPIC_API_KEY: MADE_UP_KEY,
    CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
  }),
  files: (_, project) => ({
    '.claude/settings.json': { permissions: { defaultMode: 'default' } },
    '.claude.json': {
      hasCompletedOnboarding: true,
      customApiKeyResponses: { approved: [MADE_UP_KEY.slice(-20)] },
      projects: { [project]: { hasTrustDialogAccepted: true } },
    },
  }),
  dialogs: [{ shows: /Make auto mode your default/, keys: ['Escape'] }],
  ready: /manual mode on/,
  question: { shows: /Do you want to proceed\?/, yes: 'Enter', no: '4' },
  promptsForChoice: [
    call('AskUserQuestion', {
      questions: [{ question: 'Which database?', header: 'DB', multiSelect: false, options: CHOICES }],
    }),
  ],
  promptFor: (command) => `run: ${command}`,
};
