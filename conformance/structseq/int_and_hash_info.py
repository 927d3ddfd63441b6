# int_info and hash_info give the parameters of ints and hashes.
# level: detail
# needs:
# exercises: PyLong_GetInfo
# since:
import sys

print(tuple(sys.int_info), tuple(sys.hash_info))
