# What __int__ and __index__ return is checked.
# level: detail
# needs: functions, lambda, exceptions, import warnings, builtin Exception, builtin eval, builtin repr, builtin type
# exercises: PyNumber_Long
# since: 3.14
import warnings
warnings.simplefilter("error")
def hook(name, result):
    return type("Hook", (), {name: lambda self: result})()
for source in r"""
int(hook("__int__", 3))
int(hook("__index__", 4))
int(hook("__int__", True))
int(hook("__int__", 1.0))
[0][hook("__index__", "0")]
int(hook("__trunc__", 1))
""".strip().splitlines():
    try:
        print(source, "->", repr(eval(source)))
    except Exception as error:
        print(source, "->", type(error).__name__, error)
