# An extension module's name and origin are both read, and then checked in turn.
# level: detail
# needs: functions, keyword-arguments, variadic-parameters, classes, exceptions, comprehensions, import _imp, builtin Exception, builtin ImportError, builtin ascii, builtin type, builtin vars
# exercises: _imp_create_dynamic_impl
# since: 3.13
import _imp
class Spec:
    def __init__(self, **attributes):
        vars(self).update(attributes)
values = [1, "plain", "a\0b", "\ud800", "\udc80"]
for spec in [Spec(), Spec(name=1)] + [Spec(name=name, origin=origin) for name in values for origin in values]:
    try:
        _imp.create_dynamic(spec)
    except ImportError as error:
        print(ascii(vars(spec)), "ImportError", error.name)
    except Exception as error:
        print(ascii(vars(spec)), type(error).__name__, error)
