# A subclass instance finds a plain string's entry.
# level: language
# needs:
# exercises: unicode_hash
# since:
class MyStr(str):
    pass


print({"ab": 1}[MyStr("ab")], {MyStr("ab"): 2}["ab"])
