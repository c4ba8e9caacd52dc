import { once } from 'node:events'
import http from 'node:http'

const servers = []
afterAll(() => servers.forEach((server) => server.close().closeAllConnections()))

/**
 * A scripted chat endpoint on loopback. `answer(body, index, response)` gives the reply's text,
 * `{ content, finish, usage }`, `{ status, body, headers }`, or nothing if it wrote the response itself.
 */
export async function endpoint(answer, { models = ['scripted'] } = {}) {
  const requests = []
  const server = http.createServer(async (request, response) => {
    const json = (status, body, headers) =>
      response.writeHead(status, { 'content-type': 'application/json', ...headers }).end(JSON.stringify(body))
    const route = request.url.split('?')[0]
    if (route === '/v1/models') return json(200, { data: models.map((id) => ({ id })) })
    if (route !== '/v1/chat/completions') return json(404, { error: { message: 'not found' } })
    const body = JSON.parse(Buffer.concat(await request.toArray()).toString())
    const prompt = body.messages.map(({ content }) => content).join('\n')
    const given = await answer(
      body,
      requests.push({ body, prompt, url: request.url, headers: request.headers }) - 1,
      response,
    )
    if (given === undefined) return
    const reply = typeof given === 'string' ? { content: given } : given
    if (reply.status) return json(reply.status, reply.body, reply.headers)
    const usage = reply.usage ?? {
      prompt_tokens: Math.ceil(prompt.length / 4),
      completion_tokens: Math.ceil(reply.content.length / 4),
    }
    const chunks = [
      { choices: [{ index: 0, delta: { content: reply.content }, finish_reason: null }] },
      { choices: [{ index: 0, delta: {}, finish_reason: reply.finish ?? 'stop' }] },
      { choices: [], usage },
    ]
    const events = chunks.map((chunk) => `data: ${JSON.stringify(chunk)}\n\n`).join('')
    response.writeHead(200, { 'content-type': 'text/event-stream' }).end(`${events}data: [DONE]\n\n`)
  })
  servers.push(server)
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return { url: `http://127.0.0.1:${server.address().port}/v1`, requests }
}
