problem_format_version: 2023-07-draft
name: Negate
