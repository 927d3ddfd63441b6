# __builtins__ may be a mapping that is not a dict.
# level: detail
# needs: functions, lambda, classes, exceptions, builtin NameError, builtin eval
# exercises: _PyEval_LoadName
# since: 3.9
class B:
    def __getitem__(self, k):
        return {"x": 1}[k]
print(eval("x, (lambda: x)()", {"__builtins__": B()}))
try:
    eval("y", {"__builtins__": B()})
except NameError as e:
    print(e)
try:
    eval("(lambda: y)()", {"__builtins__": B()})
except NameError as e:
    print(e)
