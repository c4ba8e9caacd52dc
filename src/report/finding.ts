import { z } from 'zod'

export const findingSchema = z.object({
  code: z.string(),
  /** `refuse`, `fail` and `suspect` stop a candidate; `warn` ranks it lower; `note` only informs. */
  severity: z.enum(['refuse', 'fail', 'suspect', 'warn', 'note']),
  message: z.string(),
  file: z.string().optional(),
  line: z.int().positive().optional(),
})

export type Finding = z.infer<typeof findingSchema>
export type Place = Pick<Finding, 'file' | 'line'>

const withSeverity =
  (severity: Finding['severity']) =>
  (code: string, message: string, place: Place = {}): Finding => ({ code, severity, message, ...place })

export const refuse = withSeverity('refuse')
export const fail = withSeverity('fail')
export const suspect = withSeverity('suspect')
export const warn = withSeverity('warn')
export const note = withSeverity('note')

const weightOf = ({ severity }: Finding) => findingSchema.shape.severity.options.indexOf(severity)
export const gravestFirst = (a: Finding, b: Finding): number => weightOf(a) - weightOf(b)
