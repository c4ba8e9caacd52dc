import { cli } from '../support/product.ts'
import { commit, git, patchFiles, project, write } from '../support/project.ts'

const adding = (expression) => `exports.add = (a, b) => ${expression}\n`
const testOf = (module, assertion) =>
  `const { add } = require('${module}')\nrequire('node:test')('${assertion}', () => require('node:assert').ok(${assertion}))\n`

test('verify: a build of the judged tree from an earlier step is an error that blames the set-up, and its remedy works', async () => {
  const dir = project({
    '.gitignore': 'dist\n',
    'src/add.js': adding('a * b'),
    'test/two.test.js': testOf('../dist/add.js', 'add(2, 2) === 4'),
  })
  git(dir, 'checkout', '-qb', 'topic')
  commit(dir, { 'src/add.js': adding('a + b'), 'test/three.test.js': testOf('../dist/add.js', 'add(2, 3) === 5') })
  write(dir, { 'dist/add.js': adding('a + b') })

  expect((await cli('verify', dir, { 'test-command': 'node --test' })).report).toMatchObject({
    verdict: 'error',
    message: expect.stringMatching(/dist\/add.js.*may well be sound.*cannot be run on the base's code.*Put the build/),
  })
  expect((await cli('verify', dir, { 'test-command': 'cp src/add.js dist && node --test' })).report).toMatchObject({
    verdict: 'verified',
    candidates: [{ findings: [{ code: 'fails-on-base' }] }],
  })
})

test("fix: failing tests that load another package's bundle are an error, though its own tests load its source", async () => {
  const dir = project({
    '.gitignore': 'dist\n',
    'core/package.json': '{ "name": "core" }',
    'core/src/index.js': "module.exports = require('./add.js')\n",
    'core/src/add.js': adding('a * b'),
    'core/test/core.test.js': testOf('../src/index.js', 'add(2, 2) === 4'),
    'app/test/app.test.js': testOf('../../core/dist/index.js', 'add(2, 3) === 5'),
  })
  write(dir, { 'core/dist/index.js': adding('a * b') })
  const patches = patchFiles(dir, { 'core/src/add.js': adding('a + b') })
  expect((await cli('fix', dir, { 'test-command': 'node --test', patches })).report).toMatchObject({
    verdict: 'error',
    message: expect.stringMatching(/core\/dist\/index.js.*Put the build/),
  })
})
