# `str.rfind` raises TypeError for bytes as its pattern.
# level: language
# needs: exceptions, builtin TypeError
# exercises: unicode_rfind_impl
# since: 3.9
try:
    print("abab".rfind("ab".encode()))
except TypeError:
    print("TypeError")
