// The bundle's entry. Each launcher loads only its own door.
export const action = async () => (await import('./action.ts')).runAction()
export const cli = async () => (await import('./cli.ts')).runCli()
