# `str.replace` raises TypeError for a whole float as its count.
# level: language
# needs: exceptions, floats, builtin TypeError
# exercises: unicode_replace_impl
# since: 3.9
try:
    print("aaa".replace("a", "b", 2.0))
except TypeError:
    print("TypeError")
