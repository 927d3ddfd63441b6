# A module that outlives sys.modules loses its underscored names first.
# level: detail
# needs: functions, classes, finalizers, import sys
# exercises: _PyModule_ClearDict
# since: 3.9
import sys


class Noisy:
    def __init__(self, name):
        self.name = name

    def __del__(self):
        print(self.name)


b, _private, a = Noisy("b"), Noisy("_private"), Noisy("a")
sys.keep = sys.modules[__name__]
