# A string that was hashed gets a new hash after +=.
# level: language
# needs: functions, sets, builtin hash
# exercises: unicode_modifiable
# since: 3.9
def f(n):
    s = "a" * n
    hash(s)
    s += "b"
    print(s in {"aab"})


f(2)
