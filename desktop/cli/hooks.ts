// Placeholder: replace this file whole, keeping the signature.
export async function hooks(
  _action: 'install' | 'uninstall',
  _agent: string,
  _options: { dryRun?: boolean; answer?: boolean },
): Promise<void> {}
