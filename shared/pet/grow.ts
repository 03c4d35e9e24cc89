// The engine as the platform that keeps the ledger runs it. `minute` is the time in minutes since 1970.
import type { PetEvent } from '../spec/events.ts';
import {
  NEW_SESSION_EXPERIENCE,
  RESUMED_SESSION_EXPERIENCE,
  SUSPENDED_AFTER_MS,
  TASK_EXPERIENCE,
  TURN_EXPERIENCE,
} from '../spec/growth.ts';
import { MINUTE_MS } from '../spec/limits.ts';
import { advance } from './advance.ts';
import { applyEvent } from './apply-event.ts';
import { countOne, earn, type Ledger, promote, remember } from './ledger.ts';
import { keepRunning, type Pet } from './pet.ts';
import { isInTurn } from './sessions.ts';
import { touch } from './touch.ts';

export function enterEvent(ledger: Ledger, event: PetEvent, wasInTurn: boolean, minute: number): void {
  switch (event) {
    case 'task-done':
      earn(ledger, TASK_EXPERIENCE);
      countOne(ledger, 'tasks');
      remember(ledger, { kind: 'task', minute, count: ledger.tallies.tasks });
      break;
    case 'session-start':
      earn(ledger, NEW_SESSION_EXPERIENCE);
      countOne(ledger, 'sessions');
      break;
    case 'session-resume':
      earn(ledger, RESUMED_SESSION_EXPERIENCE);
      break;
    case 'turn-end':
      if (wasInTurn) earn(ledger, TURN_EXPERIENCE);
      break;
    case 'task-fail':
    case 'request-error':
    case 'turn-fail':
      countOne(ledger, 'failures');
      remember(ledger, { kind: 'failure', minute });
      break;
    default:
      break;
  }
}

/** Counts time as company, unless it is so long that the computer must have been suspended. True on each whole minute. */
export function keepCompany(ledger: Ledger, elapsedMs: number): boolean {
  if (elapsedMs > SUSPENDED_AFTER_MS) return false;
  ledger.companyMs += elapsedMs;
  if (ledger.companyMs < MINUTE_MS) return false;
  ledger.companyMs -= MINUTE_MS;
  countOne(ledger, 'companyMinutes');
  return true;
}

/** Celebrates a new level or title. */
export function cheer(pet: Pet): void {
  keepRunning(pet, 'celebrate', pet.settings.celebrateMs);
  touch(pet);
}

/** As `applyEvent`, and enters the event in the ledger. */
export function growByEvent(pet: Pet, ledger: Ledger, event: PetEvent, session: number, minute: number): boolean {
  const wasInTurn = isInTurn(pet, session);
  if (!applyEvent(pet, event, session)) return false;
  enterEvent(ledger, event, wasInTurn, minute);
  if (promote(ledger, minute)) cheer(pet);
  return true;
}

/** As `advance`, and keeps company. */
export function growByTime(pet: Pet, ledger: Ledger, elapsedMs: number, minute: number): void {
  advance(pet, elapsedMs);
  if (!keepCompany(ledger, elapsedMs)) return;
  if (promote(ledger, minute)) cheer(pet);
}
