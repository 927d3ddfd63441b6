# object's constructor refuses arguments that nobody takes.
# level: detail
# needs: functions, variadic-parameters, classes, exceptions, builtin Exception, builtin eval, builtin repr, builtin super, builtin type
# exercises: type_call
# since: 3.9
def attempt(*sources):
    for source in sources:
        try:
            print(source, '->', repr(eval(source)))
        except Exception as error:
            print(source, '->', type(error).__name__, error)

class A: pass
class I:
    def __init__(self, x): super().__init__(x)
class N:
    def __new__(cls, x): return super().__new__(cls, x)
attempt("object(1)", "A(1)", "I(1)", "N(1)", "A().__init__(1)", "object.__new__(int)", "int.__new__(str)", "int.__new__(1)", "int.__new__()")
