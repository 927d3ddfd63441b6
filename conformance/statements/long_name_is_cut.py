# A NameError shows at most 200 bytes of the name.
# level: detail
# needs:
# exercises: _PyEval_FormatExcCheckArg
# since:
try:
    eval("n" * 300)
except NameError as e:
    print(len(str(e)), len(e.name))
