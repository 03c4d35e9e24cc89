import { call } from '../mock/reply.ts';
import { CHOICES, type Client, MADE_UP_KEY } from './client.ts';

export const gemini: Client = {
  agent: 'gemini',
  npmPackage: '@google/gemini-cli',
  version: '0.72.0',
  environment: (modelAddress) => ({
    GOOGLE_GEMINI_BASE_URL: modelAddress,
    GEMINI_API_KEY: MADE_UP_KEY,
    GEMINI_CLI_TRUST_WORKSPACE: 'true',
  }),
  files: () => ({
    // With no model named, it first asks a model which to use.
    '.gemini/settings.json': {
      security: { auth: { selectedType: 'gemini-api-key' } },
      model: { name: 'gemini-2.5-pro' },
    },
  }),
  dialogs: [],
  ready: /Type your message/,
  question: { shows: /Allow execution of/, yes: 'Enter', no: 'Escape' },
  promptsForChoice: [
    call('ask_user', { questions: [{ question: 'Which database?', header: 'DB', type: 'choice', options: CHOICES }] }),
  ],
  promptFor: (command) => `run: ${command}`,
};
