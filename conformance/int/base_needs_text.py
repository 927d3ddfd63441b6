# With an explicit base the value must be text or bytes.
# level: language
# needs: exceptions, floats, builtin TypeError, builtin int
# exercises: long_new_impl
# since: 3.9
try:
    int(12, 10)
except TypeError:
    print("TypeError")
try:
    int(1.5, 10)
except TypeError:
    print("TypeError")
