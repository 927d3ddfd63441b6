# The base can be named, and the value cannot.
# level: language
# needs: keyword-arguments, exceptions, builtin TypeError, builtin int
# exercises: long_new_impl
# since: 3.9
print(int("17", base=8))
try:
    int(x="17")
except TypeError:
    print("TypeError")
