import { setTimeout as sleep } from 'node:timers/promises'
import { UserError } from '../errors.ts'
import type { Options } from '../options.ts'
import { note, warn, type Finding } from '../report/finding.ts'
import { createBudget, estimateTokens } from './budget.ts'
import type { Client, Completion } from './client.ts'
import type { Endpoint } from './discover.ts'
import { explain, type Fault } from './faults.ts'
import { createPace } from './pace.ts'
import { contextIn, firstShape, relax, type Shape } from './shape.ts'
import type { Answer, Model, Question } from './types.ts'

const PROMPT_CHARACTERS = { most: 60_000, least: 1500 }
const TRIES = { passing: 4, rate: 10 }
const LONGEST_WAIT_MS = 300_000

/** About three fifths of a context, which leaves the rest to the reply. */
const charactersFor = (contextTokens = Infinity) => Math.min(PROMPT_CHARACTERS.most, Math.floor(contextTokens * 1.8))

/** What one request was made from. A fault teaches something only while these are still current. */
interface Sent {
  model: string
  url: URL
  shape: Shape
  characters: number
  prompt: string
}

export function createModel(
  client: Client,
  endpoint: Endpoint,
  options: Options,
  redact: (text: string) => string,
): Model {
  const { names } = endpoint
  const budget = createBudget(options.tokenBudget)
  const pace = createPace()
  const findings: Finding[] = []
  const shapes = new Map(names.map((name) => [name, firstShape(options)]))
  let { urls, contextTokens } = endpoint
  let characters = charactersFor(contextTokens)
  let fatal: UserError | undefined

  function report(finding: Finding): void {
    if (!findings.some(({ message }) => message === finding.message)) findings.push(finding)
  }

  function giveUp(fault: Fault, tried: readonly URL[]): never {
    throw (fatal ??= new UserError(redact(explain(fault, tried, Boolean(options.apiKey)))))
  }

  /** Gives nothing if the token budget does not allow it. */
  async function send(model: string, { prompt: build, signal }: Question) {
    const state = { model, url: urls[0] as URL, shape: shapes.get(model) as Shape, characters }
    const room = (contextTokens ?? Infinity) - 64
    const messages = (await build(state.characters)).map(({ role, content }) => ({ role, content: redact(content) }))
    const sent: Sent = { ...state, prompt: messages.map(({ content }) => content).join('\n') }
    const { parameters, limitName, replyTokens } = sent.shape
    const promptTokens = estimateTokens(sent.prompt)
    const grant = await budget.reserve(promptTokens, Math.min(replyTokens, Math.max(256, room - promptTokens)), signal)
    if (fatal) {
      grant?.settle({ promptTokens: 0, completionTokens: 0 })
      throw fatal
    }
    if (!grant) return undefined
    const body = { model, messages, ...parameters, ...(limitName && { [limitName]: grant.replyTokens }) }
    const { completion, fault } = await client.complete(sent.url, body, signal)
    const started = completion.characters > 0 || !fault
    const estimate = {
      promptTokens: started ? promptTokens : 0,
      completionTokens: Math.ceil(completion.characters / 3),
    }
    grant.settle(completion.usage ?? estimate)
    signal.throwIfAborted()
    return { sent, completion, fault }
  }

  /** Changes later requests so that they get past `fault`, and says whether it did. */
  function adapt(fault: Fault, sent: Sent): boolean {
    if (fault.kind === 'route') {
      urls = urls.length > 1 ? urls.filter((url) => url !== sent.url) : urls
      return urls[0] !== sent.url || giveUp(fault, endpoint.urls)
    }
    if (fault.kind === 'request') {
      if (shapes.get(sent.model) !== sent.shape) return true
      const { shape, dropped } = relax(sent.shape, fault) ?? {}
      if (!shape) return false
      shapes.set(sent.model, shape)
      if (dropped && !dropped.startsWith('stream')) {
        report(note('parameter-dropped', `${sent.model} refused the parameter ${dropped}, so it was left out.`))
      }
      return true
    }
    if (fault.kind === 'overflow') {
      if (characters !== sent.characters) return true
      const stated = contextIn(fault)
      const isNews = stated !== undefined && stated !== contextTokens
      contextTokens = stated ?? contextTokens
      // Some servers count the room for the reply, so news of the context's size may be all that was needed.
      const shorter = isNews ? characters - 1 : Math.floor(Math.min(characters, sent.prompt.length) * 0.6)
      const shape = shapes.get(sent.model) as Shape
      if (!isNews) shapes.set(sent.model, { ...shape, replyTokens: Math.min(shape.replyTokens, 4096) })
      if (characters <= PROMPT_CHARACTERS.least) giveUp(fault, [sent.url])
      characters = Math.max(PROMPT_CHARACTERS.least, Math.min(shorter, charactersFor(contextTokens)))
      report(note('prompt-shortened', "The request did not fit the model's context, so it was made smaller."))
      return true
    }
    if (['key', 'quota', 'model', 'redirect'].includes(fault.kind)) giveUp(fault, [sent.url])
    if (fault.kind === 'rate' && (fault.retryAfterMs ?? 0) > LONGEST_WAIT_MS)
      giveUp({ ...fault, kind: 'quota' }, [sent.url])
    return false
  }

  function noticeCut({ model, prompt }: Sent, { usage }: Completion): void {
    // No tokenizer packs seven characters of code into a token, once runs of one character count as one.
    const least = prompt.replace(/(.)\1+/gs, '$1').length / 7
    if (!usage?.promptTokens || usage.promptTokens < 256 || usage.promptTokens >= least) return
    characters = Math.max(PROMPT_CHARACTERS.least, Math.min(characters, usage.promptTokens * 3))
    const remedy = 'Raise its context size: OLLAMA_CONTEXT_LENGTH for Ollama, --ctx-size for llama-server.'
    report(
      warn(
        'prompt-cut',
        `The server counted far fewer prompt tokens than were sent, so it cut the prompt for ${model}. ${remedy}`,
      ),
    )
  }

  async function ask(question: Question): Promise<Answer> {
    const { index, signal } = question
    const model = names[index % names.length] as string
    const failed = { passing: 0, rate: 0 }
    const lost = (reason: string): Answer => ({ kind: 'lost', model, reason: redact(reason) })

    async function attempt(narrow: (forGood: boolean) => boolean): Promise<Answer | { waitMs: number }> {
      signal.throwIfAborted()
      const result = await send(model, question)
      if (!result) {
        const reason = `Input token-budget (${options.tokenBudget}) leaves no room for another request. Raise it for more.`
        report(warn('token-budget', reason))
        return lost(reason)
      }
      const { sent, completion, fault } = result
      if (!fault) {
        pace.widen()
        noticeCut(sent, completion)
        if (completion.finish === 'content_filter') return lost("The endpoint's content filter stopped the reply.")
        return { kind: 'text', model, text: withoutReasoning(completion.text), cutOff: completion.finish === 'length' }
      }
      if (fault.kind === 'crowded' && narrow(true)) return { waitMs: 0 }
      if (adapt(fault, sent)) return { waitMs: 0 }
      if (fault.kind === 'request') return lost(explain(fault, [sent.url], true))
      const kind = fault.kind === 'rate' ? 'rate' : 'passing'
      const hopeless = fault.kind === 'filtered' || fault.kind === 'other'
      if (hopeless || ++failed[kind] === TRIES[kind]) return lost(`The request failed: ${fault.message}.`)
      const waitMs = Math.min(LONGEST_WAIT_MS, fault.retryAfterMs ?? Math.min(30_000, 250 * 2 ** failed[kind]))
      if (kind === 'rate') {
        narrow(false)
        pace.pause(waitMs)
      }
      return { waitMs }
    }

    for (;;) {
      const outcome = await pace.run(signal, attempt)
      if ('kind' in outcome) return outcome
      await sleep(outcome.waitMs, undefined, { signal })
    }
  }

  return { names, usage: budget.usage, findings, ask }
}

/** Some servers leave the reasoning in the text, at times without its opening tag. A tag inside code stays. */
function withoutReasoning(text: string): string {
  if (/^\s*<think(ing)?>/.test(text)) return text.replace(/^.*?(<\/think(ing)?>\s*|$)/s, '')
  const end = /^<\/think>\s*?\n|<\/think>\n\n/m.exec(text)
  const inCode = end && (text.slice(0, end.index).match(/^```/gm)?.length ?? 0) % 2 === 1
  return end && !inCode ? text.slice(end.index + end[0].length).trimStart() : text
}
