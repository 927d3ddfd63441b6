# NotImplemented cannot be tested for truth.
# level: language
# needs: exceptions, builtin NotImplemented, builtin TypeError
# exercises: notimplemented_bool
# since: 3.14
try:
    not NotImplemented
except TypeError:
    print("TypeError")
