# An interned string leaves the table with its last reference, and the table's own is not counted.
# level: detail
# needs: del, import sys
# exercises: unicode_dealloc, intern_common
# since: 3.9
import sys
first = sys.intern("-".join("abc"))
print(sys.getrefcount(first))
del first
second = "-".join("abc")
print(sys.intern(second) is second)
