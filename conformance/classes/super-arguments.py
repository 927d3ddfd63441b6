# super() checks its arguments and shows them.
# level: detail
# needs: functions, variadic-parameters, classes, exceptions, builtin Exception, builtin eval, builtin repr, builtin super, builtin type
# exercises: supercheck
# since: 3.13
def attempt(*sources):
    for source in sources:
        try:
            print(source, '->', repr(eval(source)))
        except Exception as error:
            print(source, '->', type(error).__name__, error)

class A: pass
def outside(): return super()
def no_cell(self): return super()
attempt("super(1)", "super(A, 1)", "super(A, int)", "super(A)", "super(A, A())", "super(A, A).__self_class__", "super(A, A()).x", "outside()", "no_cell(1)", "super(A, x=1)")
