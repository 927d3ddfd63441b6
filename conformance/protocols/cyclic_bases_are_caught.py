# Endless fake bases end in RecursionError.
# level: detail
# needs: functions, decorators, classes, exceptions, builtin RecursionError, builtin int, builtin issubclass, builtin property
# exercises: abstract_issubclass
# since: 3.9
class Fake:
    @property
    def __bases__(self):
        return self, self
try:
    issubclass(Fake(), int)
except RecursionError:
    print("RecursionError")
