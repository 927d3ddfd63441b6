# Indices must be integers, and slices clamp.
# level: detail
# needs: functions, lambda, exceptions, big-ints, slices, builtin Exception, builtin ascii, builtin slice, builtin str, builtin type
# exercises: unicode_subscript
# since: 3.11
def attempt(action):
    try:
        print(action())
    except Exception as error:
        print(type(error).__name__, ascii(str(error)))

print("aé€"[-1], "aé€"[::-2], "abc"[5:1:-1], "abc"[2:1] == "", "abc"[True])
for key in 3, -4, 10**30, "a", slice(None, None, 0):
    attempt(lambda: "abc"[key])
attempt(lambda: "ab" * 2**62)
attempt(lambda: "a" + 1)
attempt(lambda: 1 in "a")
