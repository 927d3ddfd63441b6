# A property says which accessor it lacks.
# level: detail
# needs: functions, variadic-parameters, classes, exceptions, builtin Exception, builtin eval, builtin property, builtin repr, builtin type
# exercises: property_descr_set
# since: 3.13
def attempt(*sources):
    for source in sources:
        try:
            print(source, '->', repr(eval(source)))
        except Exception as error:
            print(source, '->', type(error).__name__, error)

class A:
    x = property()
A.late = property()
attempt("A().x", "setattr(A(), 'x', 1)", "delattr(A(), 'x')", "A().late", "A.x.__name__", "A.late.__name__", "A.x.__set_name__(1)")
