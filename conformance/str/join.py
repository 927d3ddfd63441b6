# `join` returns a lone exact string itself, and names the first item that is no string.
# level: detail
# needs: functions, lambda, classes, inheritance, exceptions, bytes, builtin Exception, builtin ascii, builtin iter, builtin len, builtin str, builtin type
# exercises: PyUnicode_Join
# since: 3.9
def attempt(action):
    try:
        print(action())
    except Exception as error:
        print(type(error).__name__, ascii(str(error)))

class Sub(str):
    pass

text = "ab" * len("ab")
print("€".join([text]) is text, type("-".join([Sub("a")])), "€".join(["a"]).isascii(), "-".join(iter("abc")))
attempt(lambda: "-".join(["a", b"b", 1]))
attempt(lambda: "-".join(1))
