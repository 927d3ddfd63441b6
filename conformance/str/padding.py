# An odd margin goes on the left only when the width is odd.
# level: detail
# needs: functions, lambda, exceptions, comprehensions, bytes, builtin Exception, builtin ascii, builtin range, builtin str, builtin type
# exercises: pad
# since: 3.9
def attempt(action):
    try:
        print(action())
    except Exception as error:
        print(type(error).__name__, ascii(str(error)))

for text in "a", "ab":
    print([text.center(width, "*") for width in range(-1, 6)])
print("a".ljust(3, "€"), "a".rjust(3, "😀"), ["-1".zfill(4), "+".zfill(3), "".zfill(2), "--1".zfill(4)])
attempt(lambda: "a".center(3, "ab"))
attempt(lambda: "a".center(3, b"a"))
