# range takes one to three arguments, by position.
# level: language
# needs:
# exercises: range_vectorcall
# since:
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
