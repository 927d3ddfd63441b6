# Any member of a tuple may match, and an empty tuple never does.
# level: language
# needs:
# exercises: unicode_startswith_impl
# since: 3.9
print("abc".startswith(("x", "ab")), "abc".endswith(("x", "b")), "abc".startswith(()))
