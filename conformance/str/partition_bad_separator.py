# The separator is text that is not empty.
# level: language
# needs:
# exercises: PyUnicode_Partition
# since:
try:
    "a".partition("")
except ValueError:
    print("ValueError")
try:
    "a".rpartition("")
except ValueError:
    print("ValueError")
try:
    "a".partition(None)
except TypeError:
    print("TypeError")
