# Splitting stops at the limit, and what is left keeps its far whitespace.
# level: detail
# needs: functions, lambda, exceptions, builtin Exception, builtin ascii, builtin str, builtin type
# exercises: split
# since: 3.9
def attempt(action):
    try:
        print(action())
    except Exception as error:
        print(type(error).__name__, ascii(str(error)))

for limit in -1, 0, 1, 2, 9:
    print(" a\tb\x1c c ".split(None, limit), " a\tb\x1c c ".rsplit(None, limit))
    print("aaaaa".split("aa", limit), "aaaaa".rsplit("aa", limit))
print("".split(), "".split(","), "   ".split(None, 0))
attempt(lambda: "a".split(""))
attempt(lambda: "a".rsplit(1))
