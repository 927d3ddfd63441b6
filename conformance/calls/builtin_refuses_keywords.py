# A builtin with positional-only parameters refuses keywords but accepts an empty **.
# level: detail
# needs:
# exercises: cfunction_vectorcall_O
# since:
try:
    len(obj=[])
except TypeError:
    print("TypeError")
print(len([], **{}))
