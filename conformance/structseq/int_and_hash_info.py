# int_info and hash_info give the parameters of ints and hashes.
# level: detail
# needs: import sys, builtin tuple
# exercises: PyLong_GetInfo
# since: 3.11
import sys

print(tuple(sys.int_info), tuple(sys.hash_info))
