# Singletons, small ints and built-in types are immortal.
# level: detail
# needs: import sys, builtin int
# exercises: sys__is_immortal_impl
# since: 3.14
import sys
for value in None, True, 5, int, (), [], int("1000"):
    print(sys._is_immortal(value))
