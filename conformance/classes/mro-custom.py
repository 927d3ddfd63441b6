# A metaclass may supply the order, within the limits of the layout.
# level: detail
# needs: functions, lambda, variadic-parameters, classes, inheritance, exceptions, builtin Exception, builtin eval, builtin int, builtin object, builtin repr, builtin type
# exercises: mro_invoke
# since: 3.10
def attempt(*sources):
    for source in sources:
        try:
            print(source, '->', repr(eval(source)))
        except Exception as error:
            print(source, '->', type(error).__name__, error)

class N(type):
    def mro(cls): return ORDER(cls)
class Extra:
    x = 1
for ORDER in (lambda c: [c, Extra, object], lambda c: [c, 1], lambda c: [c, int, object], lambda c: []):
    attempt("N('X', (), {}).x")
