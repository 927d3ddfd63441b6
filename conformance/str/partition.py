# `partition` hands back the separator itself, or the string itself.
# level: detail
# needs: functions, lambda, classes, inheritance, exceptions, comprehensions, builtin Exception, builtin ascii, builtin str, builtin type
# exercises: PyUnicode_Partition
# since: 3.9
def attempt(action):
    try:
        print(action())
    except Exception as error:
        print(type(error).__name__, ascii(str(error)))

class Sub(str):
    pass

for result in "a-b-c".partition(Sub("-")), "a-b-c".rpartition("-"), Sub("a").partition("-"), Sub("a").rpartition("€"):
    print(result, [type(part).__name__ for part in result])
attempt(lambda: "a".partition(""))
attempt(lambda: "a".partition(None))
