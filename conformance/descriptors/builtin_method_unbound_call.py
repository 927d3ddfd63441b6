# A built-in method read from its type takes the object first, and checks it.
# level: language
# needs:
# exercises: method_vectorcall_O
# since:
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
