name: Student's path
on: [push, pull_request]
permissions:
  contents: read
jobs:
  student:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 10
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version-file: .python-version
      - run: python -m lesson62 init ../handout
      - name: The skeleton is not done yet, and a solution passes
        working-directory: ../handout
        run: |
          python -m lesson62 demo | cmp - expected_output.txt
          status=0
          python -m lesson62 test || status=$?
          test "$status" = 1
          python -m lesson62 hint
          cp "$GITHUB_WORKSPACE/tests/second/perceptron.py" lesson62/perceptron.py
          python -m lesson62 test
          python -m lesson62 debug --call "sign(0)"
          python -m lesson62 reset --todo 2
      - name: Through make
        if: runner.os != 'Windows'
        run: make test FILE=solutions/perceptron.py
