# A local is borrowed as the receiver of a method, and while it waits on the stack.
# level: detail
# needs:
# exercises: sys_getrefcount_impl, LOAD_FAST_BORROW
# since:
from sys import getrefcount
class C:
    def count(self):
        return getrefcount(self)
def main():
    value = C()
    print(value.count())
    print((value, value, getrefcount(value))[2])
main()
