# NotImplemented cannot be tested for truth.
# level: language
# needs:
# exercises: notimplemented_bool
# since:
try:
    not NotImplemented
except TypeError:
    print("TypeError")
