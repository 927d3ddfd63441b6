# A builtin with positional-only parameters refuses keywords but accepts an empty **.
# level: detail
# needs: keyword-arguments, call-unpacking, exceptions, builtin TypeError, builtin len
# exercises: cfunction_vectorcall_O
# since: 3.9
try:
    len(obj=[])
except TypeError:
    print("TypeError")
print(len([], **{}))
