# Only a built-in type on the heap has __module__ in its own dictionary.
# level: detail
# needs: import _thread, builtin int, builtin vars
# exercises: type_module
# since: 3.10
import _thread
print("__module__" in vars(int), vars(_thread.LockType).get("__module__"))
