# A base's __setattr__ cannot skip a built-in override.
# level: detail
# needs: functions, variadic-parameters, classes, exceptions, builtin Exception, builtin eval, builtin repr, builtin type
# exercises: hackcheck_unlocked
# since: 3.10
def attempt(*sources):
    for source in sources:
        try:
            print(source, '->', repr(eval(source)))
        except Exception as error:
            print(source, '->', type(error).__name__, error)

class A: pass
attempt("object.__setattr__(A, 'x', 1)", "object.__delattr__(A, 'x')", "type.__setattr__(int, 'x', 1)", "object.__setattr__(A(), 'x', 1)")
