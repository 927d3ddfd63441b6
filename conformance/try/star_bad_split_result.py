# except* checks what an overriding split returns.
# level: detail
# needs: functions, classes, inheritance, exceptions, except-star, builtin ExceptionGroup, builtin KeyError, builtin TypeError, builtin ValueError
# exercises: _PyEval_ExceptionGroupMatch
# since: 3.12
class G(ExceptionGroup):
    def split(self, what):
        return result
def f():
    try:
        raise G("g", [KeyError(), ValueError()])
    except* KeyError:
        pass
for result in [None, None], (None,):
    try:
        f()
    except TypeError as e:
        print(e)
