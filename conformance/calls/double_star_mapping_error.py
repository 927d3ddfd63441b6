# An error from a ** mapping's __getitem__ comes out of the call.
# level: detail
# needs: functions, call-unpacking, classes, exceptions, builtin LookupError, builtin dict
# exercises: _PyEval_FormatKwargsError
# since: 3.9
class M:
    def keys(self):
        return ["k"]
    def __getitem__(self, k):
        raise LookupError(k)
try:
    dict(**M())
except LookupError as e:
    print(e)
