// The entries of the bundle. Each loads only the modules that it needs.

export async function serve(): Promise<void> {
  (await import('../lsp/server')).startServer();
}

export async function runCommandLine(): Promise<void> {
  await import('./main');
}
