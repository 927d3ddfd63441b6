# index and rindex raise where find gives -1.
# level: language
# needs:
# exercises: unicode_index_impl
# since:
print("abab".index("b"), "abab".rindex("a"))
try:
    "ab".index("a", 1)
except ValueError:
    print("ValueError")
try:
    "ab".rindex("x")
except ValueError:
    print("ValueError")
