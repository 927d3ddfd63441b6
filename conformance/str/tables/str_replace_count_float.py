# `str.replace` raises TypeError for a whole float as its count.
# level: language
# needs:
# exercises: unicode_replace_impl
# since:
try:
    print("aaa".replace("a", "b", 2.0))
except TypeError:
    print("TypeError")
