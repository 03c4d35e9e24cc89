let hold: Promise<unknown> = Promise.resolve();

/** The mock model gives no reply until `act` has ended. */
export async function whileModelThinks(act: () => Promise<void>): Promise<void> {
  const acting = act();
  hold = acting.catch(() => {});
  await acting;
}

export function modelMayReply(): Promise<unknown> {
  return hold;
}
