# index and rindex raise where find gives -1.
# level: language
# needs: exceptions, builtin ValueError
# exercises: unicode_index_impl
# since: 3.9
print("abab".index("b"), "abab".rindex("a"))
try:
    "ab".index("a", 1)
except ValueError:
    print("ValueError")
try:
    "ab".rindex("x")
except ValueError:
    print("ValueError")
