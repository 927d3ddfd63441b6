# A NameError shows at most 200 bytes of the name.
# level: detail
# needs: exceptions, builtin NameError, builtin eval, builtin len, builtin str
# exercises: _PyEval_FormatExcCheckArg
# since: 3.10
try:
    eval("n" * 300)
except NameError as e:
    print(len(str(e)), len(e.name))
