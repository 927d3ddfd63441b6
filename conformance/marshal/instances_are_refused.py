# Instances, functions and classes cannot be written.
# level: detail
# needs: classes, exceptions, import marshal, builtin ValueError, builtin int, builtin len
# exercises: w_complex_object
# since: 3.9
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
