# `join` returns a lone exact string itself, and names the first item that is no string.
# level: detail
# needs:
# exercises: PyUnicode_Join
# since:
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
