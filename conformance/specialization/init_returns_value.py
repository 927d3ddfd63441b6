# A hot instantiation still checks what `__init__` returns.
# level: detail
# needs: functions, classes, exceptions, builtin TypeError, builtin type
# exercises: EXIT_INIT_CHECK
# since: 3.9
class C:
    def __init__(self, result):
        return result
for result in [None] * 10 + [1]:
    try:
        made = C(result)
    except TypeError as error:
        print(type(made).__name__, error)
