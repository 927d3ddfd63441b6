# The separator is text that is not empty.
# level: language
# needs: exceptions, builtin TypeError, builtin ValueError
# exercises: PyUnicode_Partition
# since: 3.9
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
