# The count can be named.
# level: language
# needs:
# exercises: unicode_replace_impl
# since:
print("aaa".replace("a", "b", count=1))
