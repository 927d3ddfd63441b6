# `str.replace` raises TypeError for None as its count.
# level: language
# needs:
# exercises: unicode_replace_impl
# since:
try:
    print("aaa".replace("a", "b", None))
except TypeError:
    print("TypeError")
