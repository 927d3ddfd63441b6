# Endless fake bases end in RecursionError.
# level: detail
# needs:
# exercises: abstract_issubclass
# since:
class Fake:
    @property
    def __bases__(self):
        return self, self
try:
    issubclass(Fake(), int)
except RecursionError:
    print("RecursionError")
