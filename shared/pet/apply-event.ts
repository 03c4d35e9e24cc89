import type { PetEvent } from '../spec/events.ts';
import { JOY_MS, PUT_DOWN_MS, TREAT_MS, TURN_DONE_MS, WAKE_MS } from '../spec/timings.ts';
import { keepRunning, type Pet } from './pet.ts';
import { hasRoomFor, isInTurn, noteCelebration, setStatus } from './sessions.ts';
import { touch } from './touch.ts';

function fail(pet: Pet): void {
  pet.timerMs.error = pet.settings.errorMs;
  // It opens now and stays hidden behind `error`, which outranks it.
  pet.timerMs.disappointed = pet.settings.errorMs + pet.settings.disappointedMs;
}

function pat(pet: Pet): void {
  pet.timerMs.hearts = JOY_MS;
  keepRunning(pet, 'joy', pet.state === 'sleep' ? WAKE_MS + JOY_MS : JOY_MS);
}

function takeEffect(pet: Pet, event: PetEvent, session: number): void {
  switch (event) {
    case 'session-start':
      pet.timerMs.welcome = pet.settings.welcomeMs;
      break;
    case 'turn-start':
    case 'answer':
      setStatus(pet, session, 'running');
      break;
    case 'ask':
      setStatus(pet, session, 'waiting');
      break;
    case 'turn-end':
      if (isInTurn(pet, session)) pet.timerMs.turnDone = TURN_DONE_MS;
      setStatus(pet, session, 'idle');
      break;
    case 'turn-cancel':
    case 'session-end':
      setStatus(pet, session, 'idle');
      break;
    case 'turn-fail':
      setStatus(pet, session, 'idle');
      fail(pet);
      break;
    case 'task-fail':
    case 'request-error':
      fail(pet);
      break;
    case 'task-done':
      if (noteCelebration(pet, session)) keepRunning(pet, 'celebrate', pet.settings.celebrateMs);
      break;
    case 'pet':
      pat(pet);
      break;
    case 'feed':
    case 'play':
      pet.timerMs.eat = event === 'feed' ? TREAT_MS : 0;
      pet.timerMs.play = event === 'play' ? TREAT_MS : 0;
      break;
    case 'drag-start':
      pet.dragged = true;
      break;
    case 'drag-end':
      if (pet.dragged) pet.timerMs.putDown = PUT_DOWN_MS;
      pet.dragged = false;
      break;
    case 'talk-start':
    case 'talk-end':
      pet.talking = event === 'talk-start';
      break;
    case 'session-resume':
    case 'menu':
      // Like every event, these restart the sleep timer.
      break;
  }
}

/**
 * Applies one event. `session` is any number that names the session; touches ignore it.
 * Returns false, and changes nothing, if the pet would have to remember more sessions than it can.
 */
export function applyEvent(pet: Pet, event: PetEvent, session: number): boolean {
  const takesRoom = event === 'turn-start' || event === 'answer' || event === 'ask' || event === 'task-done';
  if (takesRoom && !hasRoomFor(pet, session)) return false;
  takeEffect(pet, event, session);
  touch(pet);
  return true;
}
