# A built-in method read from its type takes the object first, and checks it.
# level: language
# needs: exceptions, builtin TypeError, builtin list, builtin str
# exercises: method_vectorcall_O
# since: 3.9
print(str.upper("a"), list.__len__([1]))
try:
    str.upper(1)
except TypeError:
    print("TypeError")
try:
    str.upper()
except TypeError:
    print("TypeError")
try:
    list.__len__(())
except TypeError:
    print("TypeError")
