version: "2"
linters:
  default: standard
  enable: [copyloopvar, errorlint, gocritic, intrange, misspell, nilerr, unconvert, unparam, usetesting, wastedassign]
  settings:
    errcheck:
      # Closing what was only read, and writing a message that has nowhere else to go.
      exclude-functions:
        - (*os.File).Close
        - (*database/sql.Rows).Close
        - (*database/sql.DB).Close
        - (*github.com/gofrs/flock.Flock).Close
        - fmt.Fprintf
        - fmt.Fprintln
formatters:
  enable: [gofmt]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
