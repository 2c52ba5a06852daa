- id: limbcheck
  name: limbcheck
  description: Prove vendored limbsmith assembly again. Give its folder in `args`.
  entry: limbcheck
  language: python
  pass_filenames: false
  files: \.(S|json)$
