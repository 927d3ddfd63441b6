# There are three generations.
# level: detail
# needs: exceptions, import gc, builtin ValueError
# exercises: gc_collect_impl
# since: 3.9
import gc

try:
    gc.collect(3)
except ValueError as e:
    print(e)
try:
    gc.collect(-1)
except ValueError as e:
    print(e)
try:
    gc.get_objects(3)
except ValueError as e:
    print(e)
try:
    gc.get_objects(-2)
except ValueError as e:
    print(e)
