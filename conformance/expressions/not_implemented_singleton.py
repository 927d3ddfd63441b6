# The type of NotImplemented has one instance.
# level: language
# needs: keyword-arguments, exceptions, builtin NotImplemented, builtin TypeError, builtin type
# exercises: notimplemented_new
# since: 3.9
print(type(NotImplemented)() is NotImplemented, NotImplemented)
try:
    type(NotImplemented)(x=1)
except TypeError:
    print("TypeError")
