# `str.count` raises TypeError for bytes as its pattern.
# level: language
# needs: exceptions, builtin TypeError
# exercises: unicode_count_impl
# since: 3.9
try:
    print("abab".count("ab".encode()))
except TypeError:
    print("TypeError")
