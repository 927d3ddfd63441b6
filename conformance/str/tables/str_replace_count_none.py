# `str.replace` raises TypeError for None as its count.
# level: language
# needs: exceptions, builtin TypeError
# exercises: unicode_replace_impl
# since: 3.9
try:
    print("aaa".replace("a", "b", None))
except TypeError:
    print("TypeError")
