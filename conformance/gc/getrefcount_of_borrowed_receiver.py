# A local is borrowed as the receiver of a method, and while it waits on the stack.
# level: detail
# needs: functions, classes, import sys
# exercises: sys_getrefcount_impl, LOAD_FAST_BORROW
# since: 3.14
from sys import getrefcount
class C:
    def count(self):
        return getrefcount(self)
def main():
    value = C()
    print(value.count())
    print((value, value, getrefcount(value))[2])
main()
