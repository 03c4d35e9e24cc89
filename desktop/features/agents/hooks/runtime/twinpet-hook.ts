// The hook for Windows. Usage: node -e "import(THIS_FILE)" AGENT [answer | EVENT]
import { buffer } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { PetClient } from './pet-client.ts';

const [agent, argument] = process.argv.slice(1);
const { CLAUDE_PID, CLAUDE_CONFIG_DIR, CODEX_HOME, COPILOT_HOME } = process.env;
const config = { claude: CLAUDE_CONFIG_DIR, codex: CODEX_HOME, copilot: COPILOT_HOME }[agent];

// The parent is a shell that ends with this hook, so its id would say that the agent had died.
const pet = new PetClient(fileURLToPath(new URL('..', import.meta.url)), agent, {
  ...(agent === 'claude' && CLAUDE_PID && { pid: CLAUDE_PID }),
  // Its parents lead to the terminal's window.
  sender: String(process.pid),
  ...(config && { config }),
  ...(argument && argument !== 'answer' && { event: argument }),
});

const event = await buffer(process.stdin);
if (argument === 'answer') process.stdout.write(await pet.ask(event));
else pet.tell(event);
