# The type of NotImplemented has one instance.
# level: language
# needs:
# exercises: notimplemented_new
# since:
print(type(NotImplemented)() is NotImplemented, NotImplemented)
try:
    type(NotImplemented)(x=1)
except TypeError:
    print("TypeError")
