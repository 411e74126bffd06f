edits:
- [→, ->]
todo: 6
score: 5
message: |
  TODO 6, perceptron.py:68: output line 12, column 23 differs
    call      run_and()
    expected  Classification:  (0,0)→+1✗  (0,1)→+1✗  (1,0)→+1✗  (1,1)→+1✓
    yours     Classification:  (0,0)->+1✗  (0,1)->+1✗  (1,0)->+1✗  (1,1)->+1✓
                                    ^
    line 68   line += f"  ({i // 2},{i % 2})->{guess:+.0f}{mark}"
  You printed "-" (U+002D HYPHEN-MINUS); the lesson uses a different character, "→" (U+2192 RIGHTWARDS ARROW).
  You can copy it from this message.
found_by: wrong_text
