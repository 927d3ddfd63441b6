# A subclass instance finds a plain string's entry.
# level: language
# needs: classes, inheritance, builtin str
# exercises: unicode_hash
# since: 3.9
class MyStr(str):
    pass


print({"ab": 1}[MyStr("ab")], {MyStr("ab"): 2}["ab"])
