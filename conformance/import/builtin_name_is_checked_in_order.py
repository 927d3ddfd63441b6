# The name of a built-in module must be text, ASCII and free of NUL, in that order.
# level: detail
# needs: classes, exceptions, import _imp, builtin TypeError, builtin ValueError, builtin type
# exercises: _imp_create_builtin
# since: 3.13
import _imp
class Spec:
    pass
for Spec.name in 1, "\xe9\0", "a\0":
    try:
        _imp.create_builtin(Spec)
    except (TypeError, ValueError) as e:
        print(type(e).__name__, e)
