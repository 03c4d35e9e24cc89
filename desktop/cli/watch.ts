// Placeholder: replace this file whole, keeping the signature.
export async function watch(_command: string[]): Promise<void> {}
