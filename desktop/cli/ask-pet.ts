// The commands that are one request to the running pet.
import type { PetEvent } from '../../shared/spec/events.ts';
import { askPet } from '../base/running-pet/running-pet.ts';
import { Home } from '../base/store/home.ts';

export async function emit(event: PetEvent, { session }: { session?: string }): Promise<void> {
  (await askPet(Home.usual(), 'POST /events', { event, session })).resume();
}

export async function serial(action: 'release' | 'resume'): Promise<void> {
  (await askPet(Home.usual(), `POST /serial/${action}`)).resume();
  console.log(
    action === 'release'
      ? 'The serial port is free until twinpet serial resume.'
      : 'The pet may use the serial port again.',
  );
}
