# A group that is an Exception cannot hold a BaseException.
# level: language
# needs:
# exercises: BaseExceptionGroup_new
# since:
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
