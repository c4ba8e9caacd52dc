import fs from 'node:fs'
import path from 'node:path'
import { Command, CommanderError, Option } from 'commander'
import { interruption } from './doors/interrupt.ts'
import { printReport, runInTerminal, type Display } from './doors/terminal.ts'
import { UserError } from './errors.ts'
import { errorReport } from './modes/run.ts'
import { INPUTS, parseOptions, type Options } from './options.ts'
import { MODE_JOBS, MODES, type Mode } from './report/report.ts'
import { RUNTIME_DIR } from './runtime.ts'

type Flags = Display & Record<string, string | boolean | undefined>

export async function runCli(argv = process.argv): Promise<void> {
  // A reader that leaves, as `head` does, must not end the process before its runs and copies are gone.
  for (const stream of [process.stdout, process.stderr]) {
    stream.on('error', (error: NodeJS.ErrnoException) => {
      if (error.code !== 'EPIPE' && error.code !== 'EIO') throw error
    })
  }
  const program = new Command('patchgate')
    .description('Tries patches in copies of the workspace, and keeps the smallest that holds up.')
    .option('--version', 'Print the version.')
    .on('option:version', printVersion)
    .addHelpText(
      'after',
      "\nThe endpoint's key comes from PATCHGATE_API_KEY. Exit codes: 0, 1 for a negative verdict, 2 for an error.",
    )
    .exitOverride()

  const verb = (name: string, summary: string, mode: Mode, run: (flags: Flags) => Promise<number>) =>
    withInputs(program.command(name).description(summary)).action(async (flags: Flags) => {
      process.exitCode = await run(flags).catch((error: unknown) => {
        printReport(errorReport(mode, error), flags)
        return 2
      })
    })

  for (const mode of MODES)
    verb(mode, MODE_JOBS[mode], mode, (flags) => runInTerminal(optionsOf(flags, mode), process.cwd(), flags))

  verb(
    'demo',
    'Run fix on a bundled example, with scripted replies unless --endpoint is given.',
    'fix',
    async (flags) => {
      const { withDemo } = await import('./doors/demo.ts')
      return withDemo(flags.endpoint !== undefined, (cwd, inputs) =>
        runInTerminal(optionsOf({ ...inputs, ...flags }, 'fix'), cwd, flags),
      )
    },
  )

  verb('flaky', 'Run the suite many times, and propose flaky tests for the freeze.', 'fix', async (flags) => {
    const { flaky } = await import('./modes/flaky.ts')
    const settings = { runs: wholeNumber(flags, 'runs', 2, 1000), write: flags.write === true }
    return runInTerminal(optionsOf(flags, 'fix'), process.cwd(), flags, (job) => flaky(job, settings))
  })
    .option('--runs <count>', 'How often to run the suite.', '10')
    .option('--write', 'Update the freeze file.')

  verb(
    'serve',
    'Answer POST /evaluate over HTTP. The bearer token comes from PATCHGATE_TOKEN.',
    'fix',
    async (flags) => {
      const { serve } = await import('./server.ts')
      const address = { host: String(flags.host), port: wholeNumber(flags, 'port', 0, 65_535) }
      await serve({
        ...address,
        options: optionsOf(flags, 'fix'),
        cwd: process.cwd(),
        token: process.env.PATCHGATE_TOKEN ?? '',
        signal: interruption(),
      })
      return 0
    },
  )
    .option('--port <number>', 'The port to listen on.', '8787')
    .option('--host <address>', 'The address to listen on.', '127.0.0.1')

  await program.parseAsync(argv).catch((error: unknown) => {
    if (!(error instanceof CommanderError)) throw error
    process.exitCode = error.exitCode === 0 ? 0 : 2
  })
}

function printVersion(): never {
  const manifest = fs.readFileSync(path.join(RUNTIME_DIR, '../../package.json'), 'utf8')
  console.log((JSON.parse(manifest) as { version: string }).version)
  throw new CommanderError(0, 'commander.version', '')
}

function withInputs(command: Command): Command {
  for (const { name, description, unset, kind } of INPUTS.filter(({ actionOnly }) => !actionOnly)) {
    const option = new Option(
      `--${name} ${kind === 'flag' ? '[boolean]' : '<value>'}`,
      description + (unset ? ` Default: ${unset}.` : ''),
    )
    // A list is one item a line, or one item a flag.
    if (kind === 'list')
      option.argParser((value, earlier: string | undefined) => (earlier ? `${earlier}\n${value}` : value))
    command.addOption(option)
  }
  return command
    .option('--json', 'Print the report as JSON.')
    .option('--out <folder>', 'Where the report and the winning diff go. Default: a new temporary folder.')
}

function optionsOf(flags: Flags, mode: Mode): Options {
  const values: Flags = { ...flags, mode, apiKey: process.env.PATCHGATE_API_KEY }
  const keys = new Map(INPUTS.map(({ name, key }) => [name, key]))
  return parseOptions((name) => values[keys.get(name) ?? '']?.toString())
}

function wholeNumber(flags: Flags, name: string, min: number, max: number): number {
  const value = Number(flags[name])
  if (Number.isInteger(value) && value >= min && value <= max) return value
  throw new UserError(`--${name} must be a whole number from ${min} to ${max}; it is "${String(flags[name])}".`)
}
