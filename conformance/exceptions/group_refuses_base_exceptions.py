# A group that is an Exception cannot hold a BaseException.
# level: language
# needs: classes, inheritance, multiple-inheritance, exceptions, builtin BaseExceptionGroup, builtin ExceptionGroup, builtin SystemExit, builtin TypeError, builtin ValueError
# exercises: BaseExceptionGroup_new
# since: 3.11
class G(BaseExceptionGroup, ValueError):
    pass
try:
    ExceptionGroup("m", [SystemExit()])
except TypeError:
    print("TypeError")
try:
    G("m", [SystemExit()])
except TypeError:
    print("TypeError")
