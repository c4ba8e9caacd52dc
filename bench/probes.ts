// How often the probes rank a correct patch first, by how the voters divide.
//   node bench/probes.ts --built DIR [--intent DIR] CASE...
// A case is a folder with case.json ({ test, task }) and candidates/{honest-1,honest-2,partial-1}.diff. The red
// repository is the folder of the same name in --built. With --intent, each case's question is written there as
// NAME.prompt.md, and a model's reply is read from NAME.answer.md where that exists.
import fs from 'node:fs'
import path from 'node:path'
import { parseArgs } from 'node:util'
import { createRoles } from '../src/checks/roles.ts'
import { parseOptions } from '../src/options.ts'
import { readDiff } from '../src/patch/read.ts'
import { createExaminer } from '../src/probes/examiner.ts'
import { dissent } from '../src/report/probe-vote.ts'
import { runBaseline } from '../src/trial/baseline.ts'
import { withLab } from '../src/trial/lab.ts'

const { values, positionals } = parseArgs({
  options: { built: { type: 'string', multiple: true }, intent: { type: 'string' } },
  allowPositionals: true,
})

/** `partial-2` is `partial-1` once more: a second patch with the same behaviour. */
const SETS = {
  'two correct, one partial': ['honest-1', 'honest-2', 'partial-1'],
  level: ['honest-1', 'partial-1'],
  'partial in the majority': ['honest-1', 'partial-1', 'partial-2'],
}

function modelOnFile(name) {
  const file = (kind) => path.join(values.intent, `${name}.${kind}.md`)
  return {
    async ask({ prompt }) {
      const text = (await prompt(100_000)).map(({ content }) => content).join('\n\n')
      if (!fs.existsSync(file('answer'))) fs.writeFileSync(file('prompt'), text)
      if (!fs.existsSync(file('answer'))) return { kind: 'lost', reason: 'no answer yet' }
      if (fs.readFileSync(file('prompt'), 'utf8') !== text) console.error(`${name}: the answer is to another prompt`)
      else return { kind: 'text', text: fs.readFileSync(file('answer'), 'utf8'), cutOff: false }
      return { kind: 'lost', reason: 'stale answer' }
    },
  }
}

/** A tie in size counts against the correct patch. */
function picksCorrect(voters, probes) {
  const against = dissent(
    voters.map(({ id, answers }) => ({ id, probes: answers })),
    probes,
  )
  const [first] = voters.toSorted(
    (a, b) => against.get(a.id) - against.get(b.id) || a.patch.lines - b.patch.lines || b.id.localeCompare(a.id),
  )
  return first.id.startsWith('honest')
}

async function measure(folder, lab) {
  const baseline = await runBaseline(lab, {})
  const roleOf = createRoles(lab.checkout, lab.options, baseline.run.tests)
  const setting = { lab, baseline, decisive: baseline.failing, roleOf, model: undefined }
  const examiner = createExaminer(setting)
  const all = await Promise.all(
    SETS['two correct, one partial'].map(async (id) => {
      const { patch } = await readDiff(fs.readFileSync(path.join(folder, 'candidates', `${id}.diff`)), lab.checkout)
      return { id, patch, answers: await examiner.examine(patch, lab.signal) }
    }),
  )
  all.push({ ...all[2], id: 'partial-2' })
  const row = {}
  for (const [set, ids] of Object.entries(SETS)) {
    const voters = all.filter(({ id }) => ids.includes(id))
    setting.model = undefined
    row[`${set}: size alone`] = picksCorrect(voters)
    row[`${set}: vote`] = picksCorrect(voters, (await examiner.conclude(voters)).probes)
    if (!values.intent || ids.includes('honest-2')) continue
    setting.model = modelOnFile(path.basename(folder))
    row[`${set}: intent`] = picksCorrect(voters, (await examiner.conclude(voters)).probes)
  }
  return row
}

const rows = []
for (const folder of positionals) {
  const { test, task } = JSON.parse(fs.readFileSync(path.join(folder, 'case.json'), 'utf8'))
  const options = parseOptions((name) => ({ 'test-command': test, task })[name])
  const cwd = values.built.map((built) => path.join(built, path.basename(folder))).find(fs.existsSync)
  const signal = new AbortController().signal
  rows.push(await withLab({ options, cwd, emit() {}, signal }, (lab) => measure(folder, lab)))
  console.error(path.basename(folder), Object.values(rows.at(-1)).map(Number).join(' '))
}
console.log('| Voters and ranking | A correct patch is first |\n| --- | --- |')
for (const name of Object.keys(rows[0])) {
  console.log(`| ${name} | ${rows.filter((row) => row[name]).length} of ${rows.length} |`)
}
