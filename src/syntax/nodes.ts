import type { Language } from './parse.ts'

/** What each grammar calls the constructs that all the languages share. */
export interface NodeNames {
  comment: readonly string[]
  /** Also characters, and templates with or without substitutions. */
  string: readonly string[]
  number: readonly string[]
  boolean: readonly string[]
  nothing: readonly string[]
  /** Functions, methods and lambdas. */
  function: readonly string[]
  class: readonly string[]
  block: readonly string[]
  call: readonly string[]
  member: readonly string[]
  index: readonly string[]
  /** Arithmetic, logic and comparison. */
  binary: readonly string[]
  unary: readonly string[]
  /** `if` in all its forms, as a statement or an expression. */
  branch: readonly string[]
  loop: readonly string[]
  /** One arm of a `switch` or `match`. */
  arm: readonly string[]
  return: readonly string[]
  /** Gives a new name its value. */
  declaration: readonly string[]
  /** Changes a value, also by `+=` or `++`. */
  assignment: readonly string[]
  /** Lists, sets, tuples and maps that are written out. */
  collection: readonly string[]
  pair: readonly string[]
  import: readonly string[]
}

const javascript: NodeNames = {
  comment: ['comment', 'html_comment'],
  string: ['string', 'template_string'],
  number: ['number'],
  boolean: ['true', 'false'],
  nothing: ['null', 'undefined'],
  function: [
    'function_declaration',
    'function_expression',
    'generator_function',
    'generator_function_declaration',
    'arrow_function',
    'method_definition',
  ],
  class: ['class_declaration', 'abstract_class_declaration', 'class'],
  block: ['statement_block'],
  call: ['call_expression', 'new_expression'],
  member: ['member_expression'],
  index: ['subscript_expression'],
  binary: ['binary_expression'],
  unary: ['unary_expression'],
  branch: ['if_statement', 'ternary_expression'],
  loop: ['for_statement', 'for_in_statement', 'while_statement', 'do_statement'],
  arm: ['switch_case'],
  return: ['return_statement'],
  declaration: ['variable_declarator', 'field_definition', 'public_field_definition'],
  assignment: ['assignment_expression', 'augmented_assignment_expression', 'update_expression'],
  collection: ['array', 'object'],
  pair: ['pair'],
  import: ['import_statement'],
}

const python: NodeNames = {
  comment: ['comment'],
  string: ['string'],
  number: ['integer', 'float'],
  boolean: ['true', 'false'],
  nothing: ['none'],
  function: ['function_definition', 'lambda'],
  class: ['class_definition'],
  block: ['block'],
  call: ['call'],
  member: ['attribute'],
  index: ['subscript'],
  binary: ['binary_operator', 'boolean_operator', 'comparison_operator'],
  unary: ['unary_operator', 'not_operator'],
  branch: ['if_statement', 'elif_clause', 'conditional_expression', 'if_clause'],
  loop: ['for_statement', 'while_statement'],
  arm: ['case_clause'],
  return: ['return_statement'],
  declaration: ['assignment', 'named_expression'],
  assignment: ['assignment', 'augmented_assignment'],
  collection: ['list', 'tuple', 'set', 'dictionary'],
  pair: ['pair'],
  import: ['import_statement', 'import_from_statement'],
}

const go: NodeNames = {
  comment: ['comment'],
  string: ['interpreted_string_literal', 'raw_string_literal', 'rune_literal'],
  number: ['int_literal', 'float_literal'],
  boolean: ['true', 'false'],
  nothing: ['nil'],
  function: ['function_declaration', 'method_declaration', 'func_literal'],
  class: ['type_declaration'],
  block: ['block'],
  call: ['call_expression'],
  member: ['selector_expression'],
  index: ['index_expression', 'slice_expression'],
  binary: ['binary_expression'],
  unary: ['unary_expression'],
  branch: ['if_statement'],
  loop: ['for_statement'],
  arm: ['expression_case'],
  return: ['return_statement'],
  declaration: ['short_var_declaration', 'var_spec', 'const_spec'],
  assignment: ['assignment_statement', 'inc_statement', 'dec_statement'],
  collection: ['literal_value'],
  pair: ['keyed_element'],
  import: ['import_spec'],
}

const rust: NodeNames = {
  comment: ['line_comment', 'block_comment'],
  string: ['string_literal', 'raw_string_literal', 'char_literal'],
  number: ['integer_literal', 'float_literal'],
  boolean: ['boolean_literal'],
  nothing: [],
  function: ['function_item', 'closure_expression'],
  class: ['impl_item', 'struct_item', 'enum_item', 'trait_item'],
  block: ['block'],
  call: ['call_expression', 'macro_invocation'],
  member: ['field_expression', 'scoped_identifier'],
  index: ['index_expression'],
  binary: ['binary_expression'],
  unary: ['unary_expression'],
  branch: ['if_expression'],
  loop: ['for_expression', 'while_expression', 'loop_expression'],
  arm: ['match_arm'],
  return: ['return_expression'],
  declaration: ['let_declaration', 'const_item', 'static_item'],
  assignment: ['assignment_expression', 'compound_assignment_expr'],
  collection: ['array_expression', 'tuple_expression'],
  pair: ['field_initializer'],
  import: ['use_declaration'],
}

const java: NodeNames = {
  comment: ['line_comment', 'block_comment'],
  string: ['string_literal', 'character_literal'],
  number: [
    'decimal_integer_literal',
    'hex_integer_literal',
    'octal_integer_literal',
    'binary_integer_literal',
    'decimal_floating_point_literal',
  ],
  boolean: ['true', 'false'],
  nothing: ['null_literal'],
  function: ['method_declaration', 'constructor_declaration', 'lambda_expression'],
  class: ['class_declaration', 'enum_declaration', 'record_declaration', 'interface_declaration'],
  block: ['block', 'constructor_body'],
  call: ['method_invocation', 'object_creation_expression'],
  member: ['field_access'],
  index: ['array_access'],
  binary: ['binary_expression'],
  unary: ['unary_expression'],
  branch: ['if_statement', 'ternary_expression'],
  loop: ['for_statement', 'enhanced_for_statement', 'while_statement', 'do_statement'],
  arm: ['switch_block_statement_group', 'switch_rule'],
  return: ['return_statement'],
  declaration: ['variable_declarator'],
  assignment: ['assignment_expression', 'update_expression'],
  collection: ['array_initializer'],
  pair: [],
  import: ['import_declaration'],
}

export const NODES: Record<Language, NodeNames> = {
  javascript,
  typescript: javascript,
  tsx: javascript,
  python,
  go,
  rust,
  java,
}
