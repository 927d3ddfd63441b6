# A group's constructor explains each refusal.
# level: detail
# needs: classes, inheritance, exceptions, builtin ExceptionGroup, builtin KeyError, builtin SystemExit, builtin TypeError, builtin ValueError, builtin iter
# exercises: BaseExceptionGroup_new
# since: 3.11
class G(ExceptionGroup):
    pass
try:
    ExceptionGroup("m")
except TypeError as e:
    print(e)
try:
    ExceptionGroup(1, [])
except TypeError as e:
    print(e)
try:
    ExceptionGroup("m", iter([]))
except TypeError as e:
    print(e)
try:
    ExceptionGroup("m", ())
except ValueError as e:
    print(e)
try:
    ExceptionGroup("m", [KeyError(), 1])
except ValueError as e:
    print(e)
try:
    ExceptionGroup("m", [SystemExit()])
except TypeError as e:
    print(e)
try:
    G("m", [SystemExit()])
except TypeError as e:
    print(e)
