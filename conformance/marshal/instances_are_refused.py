# Instances, functions and classes cannot be written.
# level: language
# needs:
# exercises: w_complex_object
# since:
import marshal


class Plain:
    pass


try:
    marshal.dumps(Plain())
except ValueError:
    print("ValueError")
try:
    marshal.dumps([len])
except ValueError:
    print("ValueError")
try:
    marshal.dumps({0: int})
except ValueError:
    print("ValueError")
