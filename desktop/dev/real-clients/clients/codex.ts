import { call } from '../mock/reply.ts';
import { CHOICES, type Client, MADE_UP_KEY } from './client.ts';

/** An edit of its `config.toml`. */
export function withFeature(name: string, isOn = true): (config: string) => string {
  return (config) => `${config}\n[features]\n${name} = ${isOn}\n`;
}

export const codex: Client = {
  agent: 'codex',
  npmPackage: '@openai/codex',
  version: '0.177.3',
  environment: () => ({ MOCK_KEY: MADE_UP_KEY }),
  files: (modelAddress, project) => ({
    '.codex/config.toml': `
      model = "mock"
      model_provider = "mock"
      approval_policy = "on-request"
      check_for_update_on_startup = false

      [model_providers.mock]
      name = "mock"
      base_url = "${modelAddress}/v1"
      env_key = "MOCK_KEY"
      wire_api = "responses"

      [projects."${project}"]
      trust_level = "trusted"
    `,
  }),
  dialogs: [{ shows: /Hooks need review/, keys: ['2', 'Enter'] }],
  startsWithFirstPrompt: true,
  ready: /mock (default|high)/,
  question: { shows: /Would you like to run/, yes: 'y', no: 'Escape' },
  promptsForChoice: [
    '/plan',
    call('request_user_input', {
      questions: [{ question: 'Which database?', header: 'DB', id: 'db', options: CHOICES }],
    }),
  ],
  promptFor: (command) => `run: ${command}`,
};
