# The containers of native modules refuse huge sizes at once.
# level: detail
# needs: functions, lambda, default-arguments, keyword-arguments, variadic-parameters, call-unpacking, exceptions, import _struct, import _thread, import array, import collections, import itertools, builtin Exception, builtin range, builtin str, builtin type
# exercises: array_repeat, deque_inplace_repeat_lock_held, product_new, s_pack
# since: 3.9
import _struct
import array
import collections
import itertools
from _limits import show

show(array.array("d", [1]).__mul__, 1 << 50)
show(collections.deque([1, 2]).__mul__, 1 << 62)
show(lambda: itertools.product([1], repeat=1 << 50))
show(itertools.combinations_with_replacement, [1], 1 << 50)
show(_struct.pack, str(1 << 50) + "x")
