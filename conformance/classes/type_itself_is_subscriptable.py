# type can be subscripted, although a plain class cannot.
# level: language
# needs: exceptions, builtin TypeError, builtin int, builtin object, builtin type
# exercises: PyObject_GetItem
# since: 3.9
alias = type[int]
print(alias.__origin__ is type, alias.__args__ == (int,))
try:
    object[int]
except TypeError:
    print("TypeError")
