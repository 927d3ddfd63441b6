# A NameError records the missing name.
# level: language
# needs:
# exercises: _PyEval_FormatExcCheckArg
# since:
try:
    missing
except NameError as e:
    print(e.name)
print(NameError("m", name="n").name, NameError("m").name)
