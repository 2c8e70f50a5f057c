name: gamecert audit
description: Fail unless certificates confirm every claimed term of an OEIS sequence over a required range.
branding:
  icon: check-circle
  color: green

inputs:
  claims:
    description: Files of claimed terms, one path or glob a line. Each line must match a file.
    required: true
  certificates:
    description: The folder that holds the certificates.
    default: certificates
  sequence:
    description: The A-number, such as A361457. It is required unless rules is given.
    default: ""
  rules:
    description: The Python file that defines the sequence. It is run with the job's python3.
    default: ""
  require:
    description: The k that every file and the certificates must cover, such as 1..42.
    required: true
  junit:
    description: Where to write a JUnit XML report.
    default: ""
  program:
    description: The path of an installed gamecert. By default the action builds its own version.
    default: ""

runs:
  using: composite
  steps:
    - name: Build gamecert
      if: inputs.program == ''
      shell: bash
      run: bash "$GITHUB_ACTION_PATH/.github/action/build.sh"
    - name: Audit
      shell: bash
      # Inputs travel in the environment, so that none of them is ever read as shell code.
      env:
        INPUT_CLAIMS: ${{ inputs.claims }}
        INPUT_CERTIFICATES: ${{ inputs.certificates }}
        INPUT_SEQUENCE: ${{ inputs.sequence }}
        INPUT_RULES: ${{ inputs.rules }}
        INPUT_REQUIRE: ${{ inputs.require }}
        INPUT_JUNIT: ${{ inputs.junit }}
        INPUT_PROGRAM: ${{ inputs.program }}
      run: bash "$GITHUB_ACTION_PATH/.github/action/audit.sh"
