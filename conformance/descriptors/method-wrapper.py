# A bound slot checks its arguments, and compares by identity.
# level: detail
# needs: functions, variadic-parameters, exceptions, builtin Exception, builtin eval, builtin repr, builtin type
# exercises: wrapper_richcompare
# since: 3.14
def attempt(*sources):
    for source in sources:
        try:
            print(source, '->', repr(eval(source)))
        except Exception as error:
            print(source, '->', type(error).__name__, error)

a, b = [], []
attempt("a.__len__ == a.__len__", "a.__len__ == b.__len__", "a.__len__(1)", "a.__add__()", "a.__add__(x=1)", "(2).__pow__(3, 5)", "(2).__pow__()",
    "(1).__add__('')", "a.__len__.__self__", "a.__len__.__qualname__", "a.__len__.__text_signature__")
