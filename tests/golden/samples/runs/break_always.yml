edits:
- - "            break\n"
  - "        break\n"
todo: 6
score: 6
message: |
  TODO 6, perceptron.py:89: run_and does not train as the task says
    call      run_and()
  The training stops too early: in epoch 1, the count of mistakes was still 2. It must stop after the first epoch with no mistakes, and on nothing else.
  With line 89 indented more, so inside the if at line 87, run_and passes its checks:
    delete  89 |         break
    write      |             break
found_by: exercise_s_first_rule, not indented
