# A NameError records the missing name.
# level: language
# needs: keyword-arguments, exceptions, builtin NameError
# exercises: _PyEval_FormatExcCheckArg
# since: 3.10
try:
    missing
except NameError as e:
    print(e.name)
print(NameError("m", name="n").name, NameError("m").name)
