# A built-in descriptor applies only to its own type.
# level: detail
# needs: functions, variadic-parameters, exceptions, builtin Exception, builtin dict, builtin eval, builtin repr, builtin type, builtin vars
# exercises: descr_check
# since: 3.9
def attempt(*sources):
    for source in sources:
        try:
            print(source, '->', repr(eval(source)))
        except Exception as error:
            print(source, '->', type(error).__name__, error)

fromkeys = vars(dict)['fromkeys']
attempt("str.join()", "str.join(1, [])", "int.__add__()", "int.__add__('', 1)", "str.join.__get__(1)", "fromkeys()", "fromkeys(1)", "fromkeys(int)",
    "fromkeys(dict, 'a')", "vars(type)['__name__'].__get__(1)", "str.join.__get__(None, None)", "setattr(slice(1), 'start', 1)", "setattr(1, 'real', 1)")
