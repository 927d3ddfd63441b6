# return, break and continue cannot leave an except* clause.
# level: language
# needs: exceptions, builtin SyntaxError, builtin compile
# exercises: codegen_unwind_fblock_stack
# since: 3.9
for jump in "return", "break", "continue":
    try:
        compile("def f():\n while 1:\n  try: pass\n  except* E: " + jump, "<test>", "exec")
    except SyntaxError:
        print("SyntaxError")
