# A string that was hashed gets a new hash after +=.
# level: language
# needs:
# exercises: unicode_modifiable
# since:
def f(n):
    s = "a" * n
    hash(s)
    s += "b"
    print(s in {"aab"})


f(2)
