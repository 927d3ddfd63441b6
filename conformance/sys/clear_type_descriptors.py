# _clear_type_descriptors takes __dict__ and __weakref__ from a mutable class.
# level: detail
# needs: classes, exceptions, import sys, builtin TypeError, builtin int, builtin vars
# exercises: sys__clear_type_descriptors_impl
# since: 3.14
import sys
class A:
    pass
sys._clear_type_descriptors(A)
print("__dict__" in vars(A), "__weakref__" in vars(A))
for bad in int, 1:
    try:
        sys._clear_type_descriptors(bad)
    except TypeError as e:
        print(e)
