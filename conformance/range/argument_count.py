# range takes one to three arguments, by position.
# level: language
# needs: keyword-arguments, exceptions, builtin TypeError, builtin range
# exercises: range_vectorcall
# since: 3.9
try:
    range()
except TypeError:
    print("TypeError")
try:
    range(1, 2, 3, 4)
except TypeError:
    print("TypeError")
try:
    range(stop=1)
except TypeError:
    print("TypeError")
