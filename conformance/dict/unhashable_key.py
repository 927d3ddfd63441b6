# Only a plain TypeError from hashing is reworded.
# level: detail
# needs: functions, lambda, classes, inheritance, exceptions, exception-chaining, sets, builtin TypeError, builtin repr
# exercises: dict_unhashable_type
# since: 3.14
class Odd(TypeError): pass
class K:
    def __init__(self, error): self.error = error
    def __hash__(self): raise self.error
for key in ([], (1, {}), K(TypeError("no")), K(Odd("no"))):
    for f in (lambda: {key: 1}, lambda: key in {1}, lambda: {}.pop(key, "not hashed"), lambda: {1: 2}.pop(key)):
        try:
            print(f())
        except TypeError as e:
            print(repr(e), e.__context__)
