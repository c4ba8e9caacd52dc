import js from '@eslint/js'
import { defineConfig } from 'eslint/config'
import globals from 'globals'
import ts from 'typescript-eslint'

/** Imports point down this list. */
const LAYERS = [
  'github',
  'render',
  'modes',
  'probes',
  'trial',
  'signals',
  'checks',
  'mutation',
  'model',
  'runners',
  'workspace',
  'patch',
  'syntax',
  'report',
]

/** Each of these libraries is known to one layer. */
const LIBRARIES = { github: '@actions/(core|github|cache)', model: 'openai', syntax: 'web-tree-sitter' }

const layerRules = LAYERS.map((layer, depth) => {
  const above = [...LAYERS.slice(0, depth), 'doors'].join('|')
  const foreign = Object.entries(LIBRARIES).filter(([owner]) => owner !== layer)
  const patterns = [
    { regex: `^(\\.\\./)+((${above})/|(action|cli|server)\\.ts)`, message: 'Imports point down the list of layers.' },
    ...foreign.map(([owner, name]) => ({ regex: `^${name}($|/)`, message: `Only ${owner}/ uses this library.` })),
  ]
  return { files: [`src/${layer}/**`], rules: { 'no-restricted-imports': ['error', { patterns }] } }
})

export default defineConfig(
  { ignores: ['dist', 'build', '.tools', '__tests__/fixtures'] },
  js.configs.recommended,
  { languageOptions: { globals: globals.node } },
  { files: ['__tests__/**/*.ts', 'bench/**/*.ts'], extends: [ts.configs.recommended] },
  { files: ['__tests__/**'], languageOptions: { globals: globals.jest } },
  {
    files: ['src/**/*.ts'],
    extends: [ts.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
    },
  },
  layerRules,
)
